#pragma once

#include "report/report.h"

extern const CrdPageInfo crd_boards_page;
