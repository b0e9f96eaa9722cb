#pragma once

#include "report.h"

extern const CrdPageInfo crd_boards_page;
