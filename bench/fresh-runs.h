/* Times a count in fresh processes, so that it makes every table that it needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double seconds;
    double share;  /* the count's answer; NAN when none finished */
    double margin; /* 0 for an exact count */
} Timing;

typedef struct {
    double ms;
    double share;
    double megabytes; /* these two are 0 from a peer */
    double margin;
} FreshRun;

double now(void);

/* In such a process. It prints what a peer does, and then its peak memory and its margin. */
void print_run(Timing timing);

/* The median run, with the most memory that any run took. */
bool run_repeatedly(char **command, FreshRun *result);
