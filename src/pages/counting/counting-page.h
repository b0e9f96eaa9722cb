#pragma once

#include "report/report.h"

extern const CrdPageInfo crd_counting_page;
