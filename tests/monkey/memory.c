#include "memory.h"

#include <malloc.h>
#include <pango/pangofc-fontmap.h>
#include <stdbool.h>

/* Null unless a sanitizer has replaced the allocator. */
size_t sanitizer_heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

/* Menus are built when first opened, which is still going on in a short run. */
static const double heap_allowance_mb = 8;
enum { WIDGET_ALLOWANCE = 800, STRAY_ALLOWANCE = 50 };
enum { WARMING_LAPS = 2, MOST_BYTES_A_STEP = 70 };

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
    MemorySample sample = {.heap_mb = (double)bytes / 1e6};
    g_autoptr(GList) widgets = g_hash_table_get_keys(live_widgets);
    for (const GList *link = widgets; link; link = link->next)
        ++*(gtk_widget_get_root(link->data) ? &sample.n_widgets : &sample.n_strays);
    return sample;
}

/* A leak raises even the least of several samples, and a passing cache does not. */
static MemorySample least_of(const MemorySample *samples, int n_samples)
{
    MemorySample least = samples[0];
    for (int i = 1; i < n_samples; i++)
        least = (MemorySample){MIN(least.heap_mb, samples[i].heap_mb),
                               MIN(least.n_widgets, samples[i].n_widgets),
                               MIN(least.n_strays, samples[i].n_strays)};
    return least;
}

void memory_check_flat(const MemorySample *samples, int n_samples)
{
    const int quarter = n_samples / 4;
    g_assert_cmpint(quarter, >, 0);
    const MemorySample early = least_of(samples + quarter, quarter);
    const MemorySample late = least_of(samples + n_samples - quarter, quarter);
    g_test_message("from the second quarter to the last: heap %.2f to %.2f MB, widgets %d to %d, "
                   "strays %d to %d",
                   early.heap_mb, late.heap_mb, early.n_widgets, late.n_widgets, early.n_strays,
                   late.n_strays);
    g_assert_cmpfloat(late.heap_mb, <=, early.heap_mb + heap_allowance_mb);
    g_assert_cmpint(late.n_widgets, <=, early.n_widgets + WIDGET_ALLOWANCE);
    g_assert_cmpint(late.n_strays, <=, early.n_strays + STRAY_ALLOWANCE);
}

static int by_size(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

/* A leak shows between any two laps, and a cache that fills only between some. So the measure is
 * the median of the slopes between all pairs of laps (Theil and Sen's). */
void memory_check_laps(const double *heap_mb, int n_laps, int steps_in_lap)
{
    g_autoptr(GArray) slopes = g_array_new(FALSE, FALSE, sizeof(double));
    for (int early = WARMING_LAPS; early < n_laps; early++) {
        for (int late = early + 1; late < n_laps; late++) {
            const double slope =
                1e6 * (heap_mb[late] - heap_mb[early]) / (late - early) / steps_in_lap;
            g_array_append_val(slopes, slope);
        }
    }
    g_assert_cmpuint(slopes->len, >, 0);
    g_array_sort(slopes, by_size);
    const double bytes_a_step = g_array_index(slopes, double, slopes->len / 2);
    g_test_message("on the laps the heap grows by %.0f bytes a step", bytes_a_step);
    g_assert_cmpfloat(bytes_a_step, <=, MOST_BYTES_A_STEP);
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
