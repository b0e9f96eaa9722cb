#pragma once

#include "report/report.h"

extern const CrdPageInfo crd_hits_page;
