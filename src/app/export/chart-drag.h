/* Dragging a chart into another program, as a PNG and as a file. */
#pragma once

#include "app/chart/chart-view.h"
#include "app/model/model.h"

/* A drag starts on the title or anywhere else off the marks, where a press means nothing else. */
void crd_chart_drag_attach(CrdChartView *view, CrdModel *model);
