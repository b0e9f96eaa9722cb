#include "notation/range-reader.h"

#include "notation/equilab.h"
#include "notation/range-layouts.h"
#include "notation/range-writer.h"
#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    bool (*recognises)(const char *text);
    CrdLayoutReader read;
} Layout;

/* Text in none of these is a list of terms. Those with names come before the lists of numbers. */
static const Layout layouts[] = {
    {crd_is_json_range, crd_read_json_range},
    {crd_is_solver_file, crd_read_solver_file},
    {crd_is_equilab_library, crd_read_equilab_range},
    {crd_is_monker_range, crd_read_monker_range},
    {crd_is_name_grid, crd_read_name_grid},
    {crd_is_hand_columns, crd_read_hand_columns},
    {crd_is_spreadsheet_grid, crd_read_spreadsheet_grid},
    {crd_is_pio_numbers, crd_read_pio_numbers},
};

static bool read_layout(CrdRangeReading *reading, GError **error)
{
    for (size_t i = 0; !reading->literal && i < G_N_ELEMENTS(layouts); i++) {
        if (layouts[i].recognises(reading->text))
            return layouts[i].read(reading, error);
    }
    if (!*crd_text_skip_space(reading->text + strcspn(reading->text, "\r\n")))
        reading->terms = (CrdSpan){0, strcspn(reading->text, "\r\n")};
    return crd_read_terms(reading, error);
}

static bool check_text(const char *text, GError **error)
{
    if (strnlen(text, CRD_LONGEST_FILE + 1) > CRD_LONGEST_FILE)
        return crd_fail(error, _("A range may be at most 4 MiB long"));
    return crd_text_check_encoding(text, error);
}

typedef struct {
    const char *text;
    CrdDeck deck;
    CrdRangeChoice choice;
    bool literal;
    bool any_weight;
} Request;

static void request_clear(Request *request)
{
    g_clear_pointer(&request->choice.names, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static CrdWrittenRange *read_text(Request *request, GPtrArray *notices, GError **error)
{
    g_autofree CrdRangeReading *reading = g_new0(CrdRangeReading, 1);
    reading->text = request->text;
    reading->deck = request->deck;
    reading->choice = &request->choice;
    reading->literal = request->literal;
    reading->any_weight = request->any_weight;
    if (!read_layout(reading, error))
        return NULL;
    if (request->choice.name && !request->choice.names) {
        crd_fail(error, _("This is a single range, so it has no named range to pick"));
        return NULL;
    }
    CrdRange range;
    crd_reading_finish(reading, &range, notices);
    const CrdSpan terms = reading->terms;
    if (reading->interpreted || terms.start == terms.end)
        return crd_written_range_from(&range, request->deck);
    g_autofree char *line = g_strndup(request->text + terms.start, terms.end - terms.start);
    return crd_written_range_new(line, &range);
}

CrdWrittenRange *crd_read_numbered_range(const char *text, guint number, CrdDeck deck,
                                         GPtrArray *notices, GError **error)
{
    g_auto(Request) request = {text, deck, .choice.number = number};
    return check_text(text, error) ? read_text(&request, notices, error) : NULL;
}

CrdWrittenRange *crd_read_range(const char *text, CrdDeck deck, GPtrArray *notices, GError **error)
{
    return crd_read_numbered_range(text, 0, deck, notices, error);
}

GPtrArray *crd_range_names(const char *text)
{
    g_auto(Request) request = {.text = text};
    if (check_text(text, NULL))
        crd_written_range_unref(read_text(&request, NULL, NULL));
    const GPtrArray *names = request.choice.names;
    return names && names->len > 1 ? g_steal_pointer(&request.choice.names) : NULL;
}

CrdWrittenRange *crd_read_stored_range(const char *text, CrdDeck deck, GPtrArray *notices,
                                       GError **error)
{
    if (!check_text(text, error))
        return NULL;
    g_autoptr(CrdWrittenRange) literal =
        strpbrk(text, "\r\n") ? NULL
                              : read_text(&(Request){text, deck, .literal = true}, NULL, NULL);
    if (!literal)
        return crd_read_range(text, deck, notices, error);

    /* The text is shown in an entry, where an edit would have it read as pasted text. */
    g_autoptr(GPtrArray) doubts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(CrdWrittenRange) pasted = crd_read_range(text, deck, doubts, NULL);
    if (!pasted || !crd_range_equal(&pasted->range, &literal->range))
        return crd_written_range_from(&literal->range, deck);
    if (notices)
        g_ptr_array_extend_and_steal(notices, g_steal_pointer(&doubts));
    return g_steal_pointer(&literal);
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

static CrdWrittenRange *read_saved(const char *text, CrdDeck deck, GPtrArray *notices,
                                   GError **error)
{
    g_auto(Request) request = {text, deck, .any_weight = true};
    return read_text(&request, notices, error);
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
    }
}

CrdWrittenRange *crd_range_from_text_file(const CrdTextFile *file, const char *entry, CrdDeck deck,
                                          GPtrArray *notices, GError **error)
{
    g_auto(Request) request = {file->text, deck, .choice.name = entry};
    CrdWrittenRange *range = read_text(&request, notices, error);
    if (!range)
        crd_error_locate(error, file->name, file->text);
    return range;
}

CrdWrittenRange *crd_read_range_file(const char *path, const char *entry, CrdDeck deck,
                                     GPtrArray *notices, GError **error)
{
    g_autoptr(CrdTextFile) file = crd_text_file_read(path, error);
    return file ? crd_range_from_text_file(file, entry, deck, notices, error) : NULL;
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
