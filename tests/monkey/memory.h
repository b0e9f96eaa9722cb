/* Watches the heap and the widgets for growth. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    double heap_mb;
    long n_blocks;
    int n_widgets; /* in windows */
    int n_outside; /* widgets that are alive in no window */
} MemorySample;

/* Before the first widget is made. */
void memory_watch(void);
/* The charts keep the words that they have set, up to a bound. */
void memory_forget_words(void);
/* Each size of text that has been drawn stays cached, up to a bound that a short run does not
 * reach. */
void memory_forget_fonts(void);
MemorySample memory_sample(void);

/* The samples are of like states, spread evenly over the steps. Fails if they grow after the first
 * quarter, in which the caches fill. */
void memory_check_flat(const MemorySample *samples, int n_samples);
/* The samples follow laps of the same steps. Fails if every other step leaves a block behind. */
void memory_check_laps(const MemorySample *samples, int n_laps, int steps_in_lap);
/* Fails if one of the program's own widgets has outlived the windows. */
void memory_check_widgets_gone(void);
