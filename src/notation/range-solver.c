/* The ranges among the settings of a PioSolver tree or script, or of a TexasSolver command file. */
#include "notation/range-layouts.h"

static const struct {
    const char *opening;
    const char *name;
} settings[] = {
    {"#Range0#", "Range0 (OOP)"}, {"#Range1#", "Range1 (IP)"}, {"set_range_oop", "OOP"},
    {"set_range_ip", "IP"},       {"set_range OOP", "OOP"},    {"set_range IP", "IP"},
};

enum { N_SETTINGS = G_N_ELEMENTS(settings), FIRST_PIO_COMMAND = 4 };

/* As in the solvers, a later setting replaces an earlier one. Says whether this is such a file: a
 * lone set_range is a list of numbers, which may run over many lines. */
static bool find_ranges(const char *text, CrdSlice ranges[static N_SETTINGS])
{
    bool has_setting = false;
    bool has_pio_command = false;
    int n_commands = 0;
    for (const char *line = crd_text_skip_space(text); *line;) {
        const char *end = line + strcspn(line, "\r\n");
        n_commands += g_ascii_isalpha(*line);
        for (int i = 0; i < N_SETTINGS; i++) {
            const char *value = line;
            if (!crd_text_take(&value, settings[i].opening))
                continue;
            ranges[i] = crd_slice_trim((CrdSlice){value, end});
            if (!crd_slice_is_empty(ranges[i]))
                *(i < FIRST_PIO_COMMAND ? &has_setting : &has_pio_command) = true;
        }
        line = crd_text_skip_space(end);
    }
    return has_setting || (has_pio_command && n_commands > 1);
}

bool crd_is_solver_file(const char *text)
{
    return strpbrk(text, "#_") && find_ranges(text, (CrdSlice[N_SETTINGS]){0});
}

static bool read_value(CrdRangeReading *reading)
{
    return (crd_is_pio_numbers(reading->text) ? crd_read_pio_numbers : crd_read_terms)(reading);
}

bool crd_read_solver_file(CrdRangeReading *reading)
{
    CrdSlice ranges[N_SETTINGS] = {0};
    find_ranges(reading->text, ranges);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < N_SETTINGS; i++) {
        if (crd_slice_is_empty(ranges[i]))
            continue;
        ranges[names->len] = ranges[i];
        g_ptr_array_add(names, g_strdup(settings[i].name));
    }
    guint index = 0;
    return crd_reading_choose(reading, names, &index) &&
           crd_reading_read_part(reading, ranges[index], read_value);
}
