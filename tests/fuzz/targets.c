#include "targets.h"

#include "event-targets.h"
#include "notation/calculator.h"
#include "notation/card-text.h"
#include "notation/chips-text.h"
#include "notation/filter-edit.h"
#include "notation/filter-text.h"
#include "notation/hand-history.h"
#include "notation/hand-scenario.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "notation/text.h"
#include "pages/boards/boards-options.h"
#include "pages/hits/hits-options.h"
#include "platform/text-file.h"
#include "reading.h"
#include "report/compose.h"
#include "report/report.h"
#include "storage/last-state.h"
#include "storage/library-import.h"
#include "storage/library-json.h"
#include "storage/scenario-file.h"
#include "teach/exercises/marking.h"
#include "teach/lesson-draft.h"
#include "teach/lesson-writer.h"
#include "teach/placeholders.h"
#include "words/filter-words.h"
#include "words/hand-words.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum { SMALL_SAMPLE = 50 };

static char *file_with(const char *bytes, size_t size)
{
    char *path = NULL;
    const int descriptor = g_file_open_tmp("cardinality-fuzz-XXXXXX", &path, NULL);
    g_assert_cmpint(descriptor, >=, 0);
    g_assert_cmpint(write(descriptor, bytes, size), ==, (ssize_t)size);
    close(descriptor);
    return path;
}

static bool fuzz_cards(const char *text, size_t size)
{
    bool accepted = false;
    static const CrdRole roles[] = {CRD_ROLE_HERO, CRD_ROLE_BOARD, CRD_ROLE_DEAD};
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++) {
        const CrdRole role = roles[i];
        CrdScenario scenario = flop_for(size);
        g_autoptr(GError) error = NULL;
        if (!crd_read_cards(text, role, &scenario, &error)) {
            check_refusal(error, text);
            g_assert_cmpuint(crd_scenario_cards(&scenario, role), ==, 0);
            continue;
        }
        accepted = true;
        const CrdCardSet cards = crd_scenario_cards(&scenario, role);
        g_auto(GStrv) spellings = g_new0(char *, 4);
        spellings[0] = crd_write_cards(cards);
        spellings[1] = crd_write_card_symbols(cards);
        spellings[2] = crd_write_role(&scenario, role);
        for (GStrv spelling = spellings; *spelling; spelling++) {
            CrdScenario again = flop_for(size);
            g_assert_true(crd_read_cards(*spelling, role, &again, NULL));
            g_assert_cmpuint(crd_scenario_cards(&again, role), ==, cards);
        }
    }
    return accepted;
}

static CrdTally count_flops(const char *filter, size_t size, GError **error)
{
    g_auto(CrdScenario) scenario = flop_for(size);
    if (!crd_read_filter(filter, &scenario, error))
        return (CrdTally){0};
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&scenario, NULL);
    return counts->total;
}

static bool fuzz_filter(const char *text, size_t size)
{
    g_auto(CrdScenario) scenario = flop_for(size);
    g_autoptr(GError) error = NULL;
    if (!crd_read_filter(text, &scenario, &error))
        return check_refusal(error, text);
    if (!scenario.filter)
        return true;

    const CrdTally flops = count_flops(crd_filter_text(scenario.filter), size, NULL);
    g_assert_cmpfloat(flops.all, ==, scenario.deck == CRD_DECK_FULL ? 22100 : 7140);
    g_autofree char *opposite = g_strdup_printf("not (%s)", text);
    const CrdTally others = count_flops(opposite, size, &error);
    if (is_within_limits(error))
        g_assert_cmpfloat(flops.matching + others.matching, ==, flops.all);
    g_clear_error(&error);

    g_autofree char *words = crd_filter_in_words(scenario.filter, scenario.deck, CRD_FLOP);
    check_text(words);
    g_autofree char *clicked = crd_filter_text_toggling(&scenario, size / 2 % CRD_N_DIMENSIONS, 1);
    crd_read_filter(clicked, &scenario, &error);
    is_within_limits(error);
    return true;
}

static bool fuzz_calculator(const char *text, size_t size)
{
    g_auto(MP_RAT) value;
    g_auto(MP_RAT) again;
    mpq_inits(&value, &again, NULL);
    g_autoptr(GError) error = NULL;
    if (!crd_calculate(text, &value, NULL, &error))
        return check_refusal(error, text);
    /* GMP's count of digits may be one too many. */
    g_assert_cmpuint(mpz_sizeinbase(mpq_numref(&value), 10), <=, CRD_MOST_DIGITS + 1);
    g_assert_cmpuint(mpz_sizeinbase(mpq_denref(&value), 10), <=, CRD_MOST_DIGITS + 1);
    g_autofree char *written = crd_write_exact(&value);
    if (strlen(written) <= CRD_LONGEST_EXPRESSION) {
        g_assert_true(crd_calculate(written, &again, NULL, NULL));
        g_assert_true(mpq_equal(&value, &again));
    }
    return true;
}

static void check_reads_as(const char *text, CrdDeck deck, const CrdRange *range)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdWrittenRange) again = crd_read_range(text, deck, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpmem(&again->range, sizeof *range, range, sizeof *range);
}

static bool check_range(const CrdWrittenRange *read, size_t size, const GPtrArray *notices)
{
    const CrdDeck deck = flop_for(size).deck;
    for (guint i = 0; i < notices->len; i++)
        check_printable(notices->pdata[i]);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        g_assert_true(read->range.weights[combo] >= 0 && read->range.weights[combo] <= 1);
    check_reads_as(read->text, deck, &read->range);
    g_autoptr(CrdWrittenRange) stored = crd_read_stored_range(read->text, deck, NULL, NULL);
    g_assert_true(stored && crd_range_equal(&stored->range, &read->range));
    g_autofree char *written =
        crd_write_range(&read->range, deck, size / 2 % (CRD_DIALECT_COMBOS + 1));
    check_reads_as(written, deck, &read->range);
    return true;
}

static bool fuzz_range(const char *text, size_t size)
{
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdWrittenRange) stored =
        crd_read_stored_range(text, flop_for(size).deck, NULL, NULL);
    g_auto(CrdScenario) saved = flop_for(size);
    /* What the library gives to a scenario must come back from the scenario's file. */
    if (stored) {
        g_assert_true(crd_read_saved_range(stored->text, CRD_YOU, &saved, NULL));
        g_assert_true(crd_range_equal(&saved.players[CRD_YOU].range->range, &stored->range));
    }
    g_autoptr(GPtrArray) names = crd_range_names(text);
    g_autoptr(CrdWrittenRange) range =
        crd_read_numbered_range(text, names ? names->len : 0, flop_for(size).deck, notices, &error);
    return range ? check_range(range, size, notices) : check_refusal(error, text);
}

/* Whatever the window or a command would do with the file: import it, or pick its last range. */
static bool fuzz_range_file(const char *bytes, size_t size)
{
    g_autofree char *path = file_with(bytes, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdTextFile) file = crd_text_file_read(path, &error);
    g_remove(path);
    if (!file)
        return check_refusal(error, NULL);
    check_text(file->text);
    if (crd_file_kind(path, file->text) != CRD_FILE_RANGE)
        return false;

    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    guint n_unread = 0;
    g_autoptr(GPtrArray) imported = crd_library_read_import(file, &n_unread, notices, NULL);
    g_assert_true(imported ? n_unread <= notices->len : notices->len == 0);
    g_ptr_array_set_size(notices, 0);

    g_autoptr(GPtrArray) names = crd_range_names(file->text);
    g_autoptr(CrdWrittenRange) range = crd_range_from_text_file(
        file, names ? names->pdata[names->len - 1] : NULL, flop_for(size).deck, notices, &error);
    return range ? check_range(range, size, notices) : check_refusal(error, NULL);
}

static bool fuzz_library(const char *json, size_t size)
{
    bool is_newer = false;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = crd_library_from_json(json, size, &is_newer, &error);
    if (!entries)
        return check_refusal(error, NULL);
    g_autoptr(GBytes) bytes = crd_library_to_json(entries);
    g_autofree char *written = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(GPtrArray) again = crd_library_from_json(written, strlen(written), &is_newer, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->len, ==, entries->len);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *before = entries->pdata[i];
        const CrdLibraryEntry *after = again->pdata[i];
        g_assert_true(g_strv_equal((CrdLibraryPath)after->path, (CrdLibraryPath)before->path));
        g_assert_cmpstr(after->text, ==, before->text);
    }
    return true;
}

/* A scenario that is slow to count is moved to the flop; equity needs a known one. A table is
 * only estimated, and roughly. */
static void compose_cheaply(const CrdScenario *scenario, const CrdScenario *pinned, CrdView view)
{
    g_auto(CrdScenario) cheap = crd_scenario_copy(scenario);
    if (cheap.n_seats > CRD_MIN_SEATS || view.question.page == CRD_PAGE_ASK ||
        view.question.all_ranges || pinned)
        view.question.precision = (CrdPrecision){CRD_METHOD_ESTIMATE, 1, 0.1};
    if (crd_count_bits(crd_scenario_in_play(&cheap).board.cards) < CRD_FLOP) {
        if (view.question.page == CRD_PAGE_EQUITY || (cheap.filter && cheap.street != CRD_FLOP))
            return;
        cheap.street = CRD_FLOP;
        crd_hits_edit(&view)->to = CRD_FLOP;
    }
    crd_boards_edit(&view)->sample.size = MIN(crd_boards_options(&view)->sample.size, SMALL_SAMPLE);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    if (pinned && crd_count_bits(crd_scenario_in_play(pinned).board.cards) < CRD_FLOP)
        pinned = NULL;
    g_autoptr(CrdReport) report = crd_report_new_compared(
        (CrdSide){&cheap, memo}, (CrdSide){pinned, pinned_memo}, &view, NULL);
    check_printable(report->caption.question);
}

static bool fuzz_scenario(const char *json, size_t size)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_BOARDS);
    g_autoptr(GError) error = NULL;
    if (!crd_scenario_file_parse(json, &file, &error))
        return check_refusal(error, NULL);
    g_assert_true(crd_scenario_check(&file.scenario, NULL));

    g_autoptr(GBytes) bytes = crd_scenario_file_format(&file, NULL);
    g_autofree char *written = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(CrdScenarioFile) again = crd_scenario_file_blank(CRD_PAGE_HANDS);
    crd_scenario_file_parse(written, &again, &error);
    g_assert_no_error(error);
    g_assert_true(crd_scenario_file_equal(&file, &again));
    compose_cheaply(&file.scenario, file.pinned, file.view);
    return true;
}

/* A state names files, which its reader may open. So an input has no slashes of its own, and says
 * $FILE for a scenario file in the folder. */
static void write_state(const char *folder, const char *path, const char *bytes, size_t size)
{
    g_autofree char *kept = g_build_filename(folder, "kept", NULL);
    g_autofree char *uri = g_filename_to_uri(kept, NULL, NULL);
    g_auto(CrdScenarioFile) blank = crd_scenario_file_blank(CRD_PAGE_BOARDS);
    g_assert_true(crd_scenario_file_write(kept, &blank, NULL));
    g_autoptr(GString) json = g_string_new_len(bytes, (gssize)size);
    g_strdelimit(json->str, "/", '_');
    g_string_replace(json, "\\u", "_u", 0);
    g_string_replace(json, "$FILE", uri, 0);
    g_assert_true(g_file_set_contents(path, json->str, (gssize)json->len, NULL));
}

static void remove_folder(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

/* One run of the program: it restores the windows, and keeps them. */
static GArray *restore_and_keep(const char *path, GError **complaint)
{
    g_autoptr(CrdLastState) state = crd_last_state_new(path);
    GArray *windows = crd_last_state_restore(state);
    crd_last_state_write(state, windows, complaint, complaint);
    return windows;
}

static void restore_lesson(const char *text)
{
    g_autoptr(CrdLessonDraft) draft = crd_lesson_draft_new();
    g_autoptr(GError) error = NULL;
    if (!crd_lesson_draft_restore(draft, text, &error)) {
        check_refusal(error, NULL);
        return;
    }
    g_autoptr(CrdLessonDraft) again = crd_lesson_draft_new();
    g_assert_true(crd_lesson_draft_restore(again, crd_lesson_draft_get_text(draft), NULL));
    g_assert_cmpstr(crd_lesson_draft_get_text(again), ==, crd_lesson_draft_get_text(draft));
}

static bool fuzz_last_state(const char *bytes, size_t size)
{
    g_autofree char *folder = g_dir_make_tmp("cardinality-fuzz-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "state.json", NULL);
    write_state(folder, path, bytes, size);
    g_autoptr(GError) complaint = NULL;
    g_autoptr(GArray) windows = restore_and_keep(path, &complaint);
    g_autoptr(GArray) again = restore_and_keep(path, NULL);
    remove_folder(folder);

    g_assert_cmpuint(again->len, ==, windows->len);
    for (guint i = 0; i < windows->len; i++) {
        const CrdKeptWindow *before = &g_array_index(windows, CrdKeptWindow, i);
        const CrdKeptWindow *after = &g_array_index(again, CrdKeptWindow, i);
        g_assert_true(crd_scenario_check(&before->contents.scenario, NULL));
        g_assert_cmpstr(after->id, ==, before->id);
        g_assert_cmpstr(after->path, ==, before->path);
        g_assert_cmpstr(after->stamp, ==, before->stamp);
        g_assert_true(after->unsaved == before->unsaved);
        g_assert_cmpstr(after->lesson, ==, before->lesson);
        g_assert_cmpstr(after->lesson_path, ==, before->lesson_path);
        g_assert_cmpstr(after->lesson_saved, ==, before->lesson_saved);
        if (before->lesson)
            restore_lesson(before->lesson);
        g_assert_true(crd_scenario_file_equal(&after->contents, &before->contents));
    }
    if (complaint)
        g_assert_true(g_str_has_prefix(complaint->message, "Part of") == (windows->len > 0));
    return !complaint || check_refusal(complaint, NULL);
}

static void check_lesson_text(const char *text)
{
    check_printable(text);
    g_assert_cmpint(g_utf8_strlen(text, -1), <=, CRD_LONGEST_LESSON_TEXT);
}

static bool fuzz_lesson(const char *bytes, size_t size)
{
    g_autofree char *path = file_with(bytes, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) lesson = crd_lesson_open(path, &error);
    g_remove(path);
    if (!lesson)
        return check_refusal(error, NULL);
    check_lesson_text(lesson->title);
    check_lesson_text(lesson->summary);
    g_assert_cmpuint(lesson->steps->len, >, 0);
    g_autofree char *written = crd_lesson_to_text(lesson);
    g_autoptr(CrdLesson) draft = crd_lesson_from_unfinished_text(written, NULL);
    g_autofree char *again = crd_lesson_to_text(draft);
    g_assert_cmpstr(again, ==, written);
    for (guint i = 0; i < lesson->steps->len; i++) {
        g_assert_true(crd_scenario_check(&crd_lesson_step(lesson, i)->scenario, NULL));
        g_autoptr(CrdFilledStep) step = crd_lesson_fill_step(lesson, i, NULL, NULL, &error);
        if (!step)
            return check_refusal(error, NULL);
        check_lesson_text(step->result);
        check_lesson_text(step->text);
        check_lesson_text(step->question);
        check_lesson_text(step->answer);
    }
    return true;
}

static bool fuzz_placeholders(const char *text, size_t size)
{
    /* The lesson's reader has checked this before. */
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    const CrdScenario scenario = flop_for(size);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    const CrdCountSetting setting = {&scenario, CRD_OPPONENT, memo, NULL, NULL};
    g_autoptr(GError) error = NULL;
    g_autofree char *filled = crd_fill_placeholders(text, &setting, &error);
    if (!filled)
        return check_refusal(error, text);
    g_assert_true(crd_check_placeholders(text, &scenario, CRD_OPPONENT, NULL));
    check_lesson_text(filled);
    if (!strpbrk(text, "{}"))
        g_assert_cmpint(g_utf8_strlen(filled, -1), ==, g_utf8_strlen(text, -1));
    return true;
}

static bool fuzz_answer(const char *text, size_t size)
{
    static const CrdNumberMarks marks[] = {{",", "."}, {".", ","}};
    g_autoptr(CrdExercise) exercise = crd_exercise_new(CRD_TOPIC_KINDS);
    bool is_read = false;
    for (int i = 0; i < 2 * (CRD_ASKED_EQUITY + 1); i++) {
        exercise->asked = (CrdAsked)(i / 2);
        mpq_set_ui(exercise->value, 45, exercise->asked == CRD_ASKED_COUNT ? 1 : 1081);
        g_autoptr(GError) error = NULL;
        CrdMarking marking;
        is_read |= crd_mark_answer(exercise, text, marks[i % 2], &marking, &error) ||
                   check_refusal(error, text);
        check_printable(marking.hint.text);
    }
    return is_read;
}

/* Each round of a hand that was read is a scenario that can be counted and saved. */
static void check_played_hand(const CrdPlayedHand *hand)
{
    for (int round = CRD_PREFLOP; round <= hand->last_round; round = crd_round_beside(round, +1)) {
        g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
        file.street_by_page = false;
        crd_hand_lay_out(hand, (CrdHandMoment){.round = round}, &(CrdHandNotes){0}, &file.scenario);
        g_assert_true(crd_scenario_check(&file.scenario, NULL));
        g_autoptr(JsonNode) json = crd_scenario_file_to_json(&file);
        g_auto(CrdScenarioFile) again = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
        g_assert_true(crd_scenario_file_from_json(json, &again, NULL));
        g_assert_true(crd_scenario_equal(&file.scenario, &again.scenario));
        g_autofree char *story = crd_tell_round(hand, round);
        check_printable(story);
    }
    g_autofree char *description = crd_describe_hand(hand);
    check_printable(description);
}

static bool fuzz_history(const char *text, size_t size)
{
    crd_is_hand_history(text);
    g_autoptr(GError) error = NULL;
    CrdTextFile file = {.name = (char *)"input", .text = g_utf8_make_valid(text, -1)};
    g_autoptr(CrdHandHistory) history = crd_hand_history_new(&file, &error);
    if (!history)
        return check_refusal(error, NULL);
    for (guint index = 0; index < crd_hand_history_length(history); index++) {
        CrdPlayedHand hand;
        if (crd_hand_history_get(history, index, &hand, &error))
            check_played_hand(&hand);
        else
            check_refusal(error, NULL);
        g_clear_error(&error);
    }
    return true;
}

static bool fuzz_chips(const char *text, size_t size)
{
    static const CrdNumberMarks marks[] = {{"", "."}, {",", "."}, {".", ","}};
    bool is_read = false;
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autoptr(GError) error = NULL;
        double chips = 0;
        double again = 0;
        is_read |= crd_read_chips(text, marks[i], &chips, &error) || check_refusal(error, text);
        g_assert_true(crd_read_chips(crd_format_decimal(chips, 2).text, marks[1], &again, NULL));
        g_assert_cmpfloat(again, ==, chips);
    }
    return is_read;
}

const FuzzTarget fuzz_targets[] = {
    {"chips", fuzz_chips},
    {"cards", fuzz_cards},
    {"filter", fuzz_filter},
    {"event", fuzz_event},
    {"draw", fuzz_draw},
    {"keep", fuzz_keep},
    {"keys", fuzz_keys},
    {"calculator", fuzz_calculator},
    {"range", fuzz_range},
    {"range-file", fuzz_range_file},
    {"library", fuzz_library},
    {"scenario", fuzz_scenario},
    {"last-state", fuzz_last_state},
    {"lesson", fuzz_lesson},
    {"placeholders", fuzz_placeholders},
    {"answer", fuzz_answer},
    {"history", fuzz_history},
    {NULL, NULL},
};
