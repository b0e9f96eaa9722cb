#pragma once

#include "report.h"

extern const CrdPageInfo crd_hits_page;
