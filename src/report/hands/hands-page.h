#pragma once

#include "report.h"

extern const CrdPageInfo crd_hands_page;
