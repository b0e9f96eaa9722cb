#pragma once

#include "report.h"

extern const CrdPageInfo crd_counting_page;
