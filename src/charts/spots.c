#include "charts/spots.h"

#include <math.h>

int crd_spot_at(const CrdRect *spots, int n_spots, double x, double y)
{
    int nearest = -1;
    double least = 2;
    for (int i = 0; i < n_spots; i++) {
        const double dx = MAX(spots[i].x - x, x - spots[i].x - spots[i].width);
        const double dy = MAX(spots[i].y - y, y - spots[i].y - spots[i].height);
        if (spots[i].width > 0 && MAX(dx, dy) < least) {
            least = MAX(dx, dy);
            nearest = i;
        }
    }
    return nearest;
}

int crd_spot_towards(const CrdRect *spots, int n_spots, int from, int dx, int dy)
{
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < n_spots; i++) {
        const double x = spots[i].x + spots[i].width / 2 - spots[from].x - spots[from].width / 2;
        const double y = spots[i].y + spots[i].height / 2 - spots[from].y - spots[from].height / 2;
        const double along = x * dx + y * dy;
        const double distance = along + 20 * fabs(x * dy + y * dx);
        if (spots[i].width > 0 && along > 1 && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
