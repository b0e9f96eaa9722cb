#include "range-reader.h"

#include "equilab.h"
#include "range-layouts.h"
#include "range-writer.h"
#include "text-file.h"
#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    bool (*recognises)(const char *text);
    bool (*read)(CrdRangeReading *reading, GError **error);
} Layout;

/* Text in none of these is a list of terms. A grid comes before the other lists of numbers. */
static const Layout layouts[] = {
    {crd_is_monker_range, crd_read_monker_range},
    {crd_is_spreadsheet_grid, crd_read_spreadsheet_grid},
    {crd_is_pio_numbers, crd_read_pio_numbers},
};

static const Layout term_list = {NULL, crd_read_terms};

static const Layout *layout_of(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        if (layouts[i].recognises(text))
            return &layouts[i];
    }
    return &term_list;
}

static CrdWrittenRange *read_layout(const Layout *layout, const char *text, CrdDeck deck,
                                    GPtrArray *notices, GError **error)
{
    g_autofree CrdRangeReading *reading = g_new0(CrdRangeReading, 1);
    reading->text = text;
    reading->deck = deck;
    if (!layout->read(reading, error))
        return NULL;
    CrdRange range;
    crd_reading_finish(reading, &range, notices);

    g_autofree char *line = g_strndup(text, strcspn(text, "\r\n"));
    if (layout == &term_list && !*crd_text_skip_space(text + strlen(line)))
        return crd_written_range_new(line, &range);
    return crd_written_range_from(&range, deck);
}

static CrdWrittenRange *read_library(const char *text, const char *name, CrdDeck deck,
                                     GPtrArray *notices, GError **error)
{
    g_autoptr(GArray) entries = crd_read_equilab_library(text, error);
    const CrdEquilabEntry *entry = entries ? crd_equilab_find(entries, name, error) : NULL;
    if (!entry)
        return NULL;
    g_autoptr(GError) fault = NULL;
    CrdWrittenRange *range = read_layout(&term_list, entry->text, deck, notices, &fault);
    if (!range) {
        CrdSpan span = {0, strlen(entry->text)};
        crd_error_get_span(fault, &span);
        crd_fail_at(error, (CrdSpan){entry->offset + span.start, entry->offset + span.end}, "%s",
                    fault->message);
    }
    return range;
}

static bool check_text(const char *text, GError **error)
{
    if (strnlen(text, CRD_LONGEST_FILE + 1) > CRD_LONGEST_FILE)
        return crd_fail(error, _("A range may be at most 4 MiB long"));
    return crd_text_check_encoding(text, error);
}

static CrdWrittenRange *read_text(const char *text, const char *entry, CrdDeck deck,
                                  GPtrArray *notices, GError **error)
{
    if (crd_is_equilab_library(text))
        return read_library(text, entry, deck, notices, error);
    if (entry && *crd_text_skip_space(text)) {
        crd_fail(error, _("This is not an Equilab library, so it has no named range to pick"));
        return NULL;
    }
    return read_layout(layout_of(text), text, deck, notices, error);
}

CrdWrittenRange *crd_read_range(const char *text, CrdDeck deck, GPtrArray *notices, GError **error)
{
    return check_text(text, error) ? read_text(text, NULL, deck, notices, error) : NULL;
}

bool crd_read_player_range(const char *text, CrdSeat seat, CrdScenario *scenario,
                           GPtrArray *notices, GError **error)
{
    if (!check_text(text, error))
        return false;
    const bool blank = !*crd_text_skip_space(text);
    CrdWrittenRange *range = blank ? NULL : read_text(text, NULL, scenario->deck, notices, error);
    if (!blank && !range)
        return false;
    crd_scenario_take_range(scenario, seat, range);
    return true;
}

void crd_reread_ranges(CrdScenario *scenario)
{
    for (int seat = 0; seat < CRD_N_SEATS; seat++) {
        g_autoptr(CrdWrittenRange) old = crd_written_range_ref(scenario->players[seat].range);
        if (old && !crd_read_player_range(old->text, seat, scenario, NULL, NULL))
            crd_scenario_take_range(scenario, seat,
                                    crd_written_range_from(&old->range, scenario->deck));
    }
}

CrdWrittenRange *crd_read_range_file(const char *path, const char *entry, CrdDeck deck,
                                     GPtrArray *notices, GError **error)
{
    g_autofree char *text = crd_file_read_text(path, error);
    if (!text)
        return NULL;
    CrdWrittenRange *range = read_text(text, entry, deck, notices, error);
    if (!range) {
        g_autofree char *name = g_filename_display_name(path);
        crd_error_locate(error, name, text);
    }
    return range;
}

/* File names and range names may both have a #, so the longest path that exists is the file. */
char *crd_range_argument_path(const char *argument)
{
    char *path = g_strdup(argument + 1);
    while (!g_file_test(path, G_FILE_TEST_EXISTS) && strchr(path, '#'))
        *strrchr(path, '#') = '\0';
    return path;
}

CrdWrittenRange *crd_read_range_argument(const char *argument, CrdDeck deck, GPtrArray *notices,
                                         GError **error)
{
    if (*argument != '@')
        return crd_read_range(argument, deck, notices, error);
    g_autofree char *path = crd_range_argument_path(argument);
    if (!*path) {
        crd_fail(error, _("After @ comes the name of a file"));
        return NULL;
    }
    const char *rest = argument + 1 + strlen(path);
    return crd_read_range_file(path, *rest && rest[1] ? rest + 1 : NULL, deck, notices, error);
}
