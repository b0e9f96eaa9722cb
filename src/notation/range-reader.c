#include "notation/range-reader.h"

#include "notation/equilab.h"
#include "notation/range-layouts.h"
#include "notation/range-name.h"
#include "notation/range-writer.h"

#include <glib/gi18n.h>

typedef struct {
    bool (*recognises)(const char *text);
    CrdLayoutReader read;
} Layout;

/* Text in none of these is a list of terms. Those with names come before the lists of numbers. */
static const Layout layouts[] = {
    {crd_is_json_range, crd_read_json_range},         {crd_is_solver_file, crd_read_solver_file},
    {crd_is_equilab_library, crd_read_equilab_range}, {crd_is_monker_range, crd_read_monker_range},
    {crd_is_name_grid, crd_read_name_grid},           {crd_is_hand_columns, crd_read_hand_columns},
    {crd_is_number_grid, crd_read_number_grid},       {crd_is_pio_numbers, crd_read_pio_numbers},
};

static bool read_layout(CrdRangeReading *reading)
{
    const char *text = reading->text;
    for (size_t i = 0; !reading->literal && i < G_N_ELEMENTS(layouts); i++) {
        if (layouts[i].recognises(text))
            return layouts[i].read(reading);
    }
    if (crd_is_one_line(text))
        reading->terms = (CrdSlice){text, text + strcspn(text, "\r\n")};
    return crd_read_terms(reading);
}

static bool check_text(const char *text, GError **error)
{
    if (strnlen(text, CRD_LONGEST_FILE + 1) > CRD_LONGEST_FILE)
        return crd_fail(error, _("A range may be at most 4 MiB long"));
    return crd_text_check_encoding(text, error);
}

static CrdWrittenRange *read_text(CrdRangeReading *reading, GPtrArray *notices)
{
    if (!read_layout(reading))
        return NULL;
    if (reading->choice.name && !reading->choice.names) {
        crd_fail(reading->error, _("This is a single range, so it has no named range to pick"));
        return NULL;
    }
    CrdRange range;
    crd_reading_finish(reading, &range, notices);
    if (reading->interpreted || crd_slice_is_empty(reading->terms))
        return crd_written_range_from(&range, reading->deck);
    g_autofree char *line = *reading->terms.end ? crd_slice_dup(reading->terms) : NULL;
    return crd_written_range_new(line ? line : reading->terms.start, &range);
}

/* A range that was picked from among others keeps its name. */
static CrdWrittenRange *read_chosen(CrdRangeReading *reading, GPtrArray *notices)
{
    g_autoptr(CrdWrittenRange) range = read_text(reading, notices);
    const CrdRangeChoice *choice = &reading->choice;
    return range && choice->title && (choice->name || choice->number)
               ? crd_range_with_title(range, choice->title)
               : g_steal_pointer(&range);
}

CrdWrittenRange *crd_read_numbered_range(const char *text, guint number, CrdDeck deck,
                                         GPtrArray *notices, GError **error)
{
    g_autoptr(CrdRangeReading) reading = crd_reading_new(text, deck, error);
    reading->choice.number = number;
    return check_text(text, error) ? read_chosen(reading, notices) : NULL;
}

CrdWrittenRange *crd_read_range(const char *text, CrdDeck deck, GPtrArray *notices, GError **error)
{
    return crd_read_numbered_range(text, 0, deck, notices, error);
}

GPtrArray *crd_range_names(const char *text)
{
    g_autoptr(CrdRangeReading) reading = crd_reading_new(text, CRD_DECK_FULL, NULL);
    if (check_text(text, NULL))
        read_layout(reading);
    GPtrArray *names = reading->choice.names;
    return names && names->len > 1 ? g_ptr_array_ref(names) : NULL;
}

CrdWrittenRange *crd_read_stored_range(const char *text, CrdDeck deck, GPtrArray *notices,
                                       GError **error)
{
    g_autoptr(GPtrArray) doubts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(CrdWrittenRange) pasted = crd_read_range(text, deck, doubts, NULL);
    g_autoptr(CrdWrittenRange) literal = NULL;
    /* A text that comes back as it was has needed no interpreting. */
    if (!(pasted && g_str_equal(pasted->text, text)) && !strpbrk(text, "\r\n") &&
        check_text(text, NULL)) {
        g_autoptr(CrdRangeReading) reading = crd_reading_new(text, deck, NULL);
        reading->literal = true;
        literal = read_text(reading, NULL);
    }
    /* The text is shown in an entry, where an edit would have it read as pasted text. */
    if (literal && !(pasted && crd_range_equal(&pasted->range, &literal->range)))
        return crd_written_range_from(&literal->range, deck);
    if (!pasted)
        return crd_read_range(text, deck, NULL, error);
    if (notices)
        g_ptr_array_extend_and_steal(notices, g_steal_pointer(&doubts));
    return crd_written_range_ref(literal ? literal : pasted);
}

static CrdWrittenRange *read_saved(const char *text, CrdDeck deck, GPtrArray *notices,
                                   GError **error)
{
    g_autoptr(CrdRangeReading) reading = crd_reading_new(text, deck, error);
    reading->any_weight = true;
    return read_text(reading, notices);
}

typedef CrdWrittenRange *(*Reader)(const char *text, CrdDeck deck, GPtrArray *notices,
                                   GError **error);

static bool set_range(Reader read, const char *text, CrdSeat seat, CrdScenario *scenario,
                      GPtrArray *notices, GError **error)
{
    if (!check_text(text, error))
        return false;
    const bool blank = !*crd_text_skip_space(text);
    CrdWrittenRange *range = blank ? NULL : read(text, scenario->deck, notices, error);
    if (!blank && !range)
        return false;
    crd_scenario_take_range(scenario, seat, range);
    return true;
}

bool crd_read_player_range(const char *text, CrdSeat seat, CrdScenario *scenario,
                           GPtrArray *notices, GError **error)
{
    return set_range(crd_read_range, text, seat, scenario, notices, error);
}

bool crd_read_saved_range(const char *text, CrdSeat seat, CrdScenario *scenario, GError **error)
{
    return set_range(read_saved, text, seat, scenario, NULL, error);
}

bool crd_restore_player_range(const char *text, CrdSeat seat, CrdScenario *scenario,
                              GPtrArray *notices, GError **error)
{
    return set_range(crd_read_stored_range, text, seat, scenario, notices, error);
}

void crd_reread_ranges(CrdScenario *scenario)
{
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        g_autoptr(CrdWrittenRange) old = crd_written_range_ref(scenario->players[seat].range);
        if (old && !crd_read_saved_range(old->text, seat, scenario, NULL))
            crd_scenario_take_range(scenario, seat,
                                    crd_written_range_from(&old->range, scenario->deck));
        if (old && old->name && crd_range_equal(&old->range, &scenario->players[seat].range->range))
            crd_scenario_title_range(scenario, seat, old->name);
    }
}

CrdWrittenRange *crd_range_from_text_file(const CrdTextFile *file, const char *entry, CrdDeck deck,
                                          GPtrArray *notices, GError **error)
{
    g_autoptr(CrdRangeReading) reading = crd_reading_new(file->text, deck, error);
    reading->choice.name = entry;
    CrdWrittenRange *range = read_chosen(reading, notices);
    if (!range)
        crd_error_locate(error, file->name, file->text);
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
    const char *entry = *rest && rest[1] ? rest + 1 : NULL;
    g_autoptr(CrdTextFile) file = crd_text_file_read(path, error);
    return file ? crd_range_from_text_file(file, entry, deck, notices, error) : NULL;
}
