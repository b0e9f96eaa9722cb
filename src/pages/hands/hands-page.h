#pragma once

#include "report/report.h"

extern const CrdPageInfo crd_hands_page;
