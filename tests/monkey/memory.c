#include "memory.h"

#include "blocks.h"

#include <malloc.h>
#include <pango/pangofc-fontmap.h>
#include <stdbool.h>

/* Null unless a sanitizer has replaced the allocator. */
size_t sanitizer_heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

/* For what the tour has not built, and for caches that are still filling. */
static const double heap_allowance_mb = 8;
enum { WIDGET_ALLOWANCE = 800, OUTSIDE_ALLOWANCE = 50 };

enum { WARMING_LAPS = 3 };
static const double most_blocks_a_step = 0.5;
static const double lap_allowance_mb = 1;

static GHashTable *live_widgets;

static void forget_widget(void *data, GObject *widget)
{
    g_hash_table_remove(live_widgets, widget);
}

static gboolean note_widget(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                            void *data)
{
    GObject *widget = g_value_get_object(values);
    if (g_hash_table_add(live_widgets, widget))
        g_object_weak_ref(widget, forget_widget, NULL);
    return TRUE;
}

void memory_watch(void)
{
    live_widgets = g_hash_table_new(NULL, NULL);
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, note_widget, NULL,
                               NULL);
}

void memory_forget_words(void)
{
    g_object_notify(G_OBJECT(gtk_settings_get_default()), "gtk-font-name");
}

void memory_forget_fonts(void)
{
    memory_forget_words();
    pango_fc_font_map_cache_clear(PANGO_FC_FONT_MAP(pango_cairo_font_map_get_default()));
}

MemorySample memory_sample(void)
{
    const struct mallinfo2 heap = mallinfo2();
    const size_t bytes =
        sanitizer_heap_bytes ? sanitizer_heap_bytes() : heap.uordblks + heap.hblkhd;
    MemorySample sample = {.heap_mb = (double)bytes / 1e6, .n_blocks = blocks_count()};
    g_autoptr(GList) widgets = g_hash_table_get_keys(live_widgets);
    for (const GList *link = widgets; link; link = link->next)
        ++*(gtk_widget_get_root(link->data) ? &sample.n_widgets : &sample.n_outside);
    return sample;
}

/* A leak raises even the least of several samples, and a passing cache does not. */
static MemorySample least_of(const MemorySample *samples, int n_samples)
{
    MemorySample least = samples[0];
    for (int i = 1; i < n_samples; i++)
        least = (MemorySample){
            MIN(least.heap_mb, samples[i].heap_mb), MIN(least.n_blocks, samples[i].n_blocks),
            MIN(least.n_widgets, samples[i].n_widgets), MIN(least.n_outside, samples[i].n_outside)};
    return least;
}

void memory_check_flat(const MemorySample *samples, int n_samples)
{
    const int quarter = n_samples / 4;
    g_assert_cmpint(quarter, >, 0);
    const MemorySample early = least_of(samples + quarter, quarter);
    const MemorySample late = least_of(samples + n_samples - quarter, quarter);
    g_test_message("from the second quarter to the last: heap %.2f to %.2f MB, widgets %d to %d, "
                   "outside %d to %d",
                   early.heap_mb, late.heap_mb, early.n_widgets, late.n_widgets, early.n_outside,
                   late.n_outside);
    g_assert_cmpfloat(late.heap_mb, <=, early.heap_mb + heap_allowance_mb);
    g_assert_cmpint(late.n_widgets, <=, early.n_widgets + WIDGET_ALLOWANCE);
    g_assert_cmpint(late.n_outside, <=, early.n_outside + OUTSIDE_ALLOWANCE);
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* A leak adds blocks on every lap, and a cache that fills on only some. So one of the smaller
 * gains is the measure. */
void memory_check_laps(const MemorySample *samples, int n_laps, int steps_in_lap)
{
    const int n_gains = n_laps - WARMING_LAPS;
    g_assert_cmpint(n_gains, >, 0);
    g_autofree int *gains = g_new(int, n_gains);
    for (int i = 0; i < n_gains; i++)
        gains[i] =
            (int)(samples[WARMING_LAPS + i].n_blocks - samples[WARMING_LAPS + i - 1].n_blocks);
    qsort(gains, n_gains, sizeof *gains, by_size);
    const int gain = gains[n_gains / 3];
    const double blocks_a_step = (double)gain / steps_in_lap;
    g_test_message("on the laps the heap gains %.2f blocks a step", blocks_a_step);
    g_assert_cmpint(samples[0].n_blocks, >, 0);
    g_assert_cmpfloat(blocks_a_step, <=, most_blocks_a_step);
    /* One array that only grows is a single block. */
    g_assert_cmpfloat(samples[n_laps - 1].heap_mb, <=,
                      samples[WARMING_LAPS].heap_mb + lap_allowance_mb);
}

void memory_check_widgets_gone(void)
{
    g_autoptr(GList) widgets = g_hash_table_get_keys(live_widgets);
    bool gone = true;
    for (const GList *link = widgets; link; link = link->next) {
        if (!gtk_widget_get_parent(link->data))
            g_test_message("still alive: %s", G_OBJECT_TYPE_NAME(link->data));
        gone = gone && !g_str_has_prefix(G_OBJECT_TYPE_NAME(link->data), "Crd");
    }
    g_assert_true(gone);
}
