/* Finds a mark among the rectangles that its painter gave them, for the pointer and the keys. */
#pragma once

#include "charts/canvas.h"

/* The mark at a point, or −1. Gaps between marks belong to the nearest. */
int crd_spot_at(const CrdRect *spots, int n_spots, double x, double y);

/* The nearest mark in a direction, or −1 at the edge. */
int crd_spot_towards(const CrdRect *spots, int n_spots, int from, int dx, int dy);
