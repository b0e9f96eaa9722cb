#include "app/files/opening.h"

#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/files/recent-files.h"
#include "app/files/saving.h"
#include "app/model/defaults.h"
#include "app/replay/replay-bar.h"
#include "app/side-column/range-actions.h"
#include "app/welcome/invitations.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "platform/files.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>

typedef struct {
    GtkApplication *application;
    CrdWindow *asker; /* NULL when the request comes from outside */
    char *path;       /* empty for a text that was pasted or dropped */
    CrdTextFile *text;
    CrdFileKind kind;
    CrdScenarioFile contents;
    CrdLesson *lesson;
    CrdHandHistory *history;
    bool wants_history;
} Opening;

static void opening_free(void *data)
{
    g_autofree Opening *opening = data;
    g_free(opening->path);
    g_clear_pointer(&opening->text, crd_text_file_free);
    crd_scenario_file_clear(&opening->contents);
    g_clear_pointer(&opening->lesson, crd_lesson_unref);
    g_clear_pointer(&opening->history, crd_hand_history_unref);
}

/* A range stays text, since how it reads depends on the window's deck. */
static bool read_file(void *data, GError **error)
{
    Opening *opening = data;
    if (!opening->text)
        opening->text = crd_any_file_read(opening->path, error);
    opening->kind = crd_file_kind(opening->path, opening->text ? opening->text->text : NULL);
    if (opening->wants_history && opening->kind == CRD_FILE_RANGE)
        opening->kind = CRD_FILE_HISTORY;
    if (!opening->text || opening->kind == CRD_FILE_RANGE)
        return opening->text != NULL;
    if (opening->kind == CRD_FILE_SCENARIO)
        return crd_scenario_file_from_text(opening->text, &opening->contents, error);
    if (opening->kind == CRD_FILE_HISTORY) {
        opening->history = crd_hand_history_new(opening->text, error);
        return opening->history != NULL;
    }
    opening->lesson = crd_lesson_from_text_file(opening->text, error);
    return opening->lesson != NULL;
}

/* A window whose file has changed since does not show it any more. */
static GtkWindow *window_showing(const Opening *opening)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        CrdWindowFile *file = CRD_IS_WINDOW(link->data) ? crd_window_get_file(link->data) : NULL;
        const CrdScenarioFile *saved = file ? crd_window_file_get_saved(file) : NULL;
        if (saved && crd_scenario_file_equal(saved, &opening->contents) &&
            crd_is_same_file(crd_window_file_get_path(file), opening->path))
            return link->data;
    }
    return NULL;
}

static CrdWindow *window_to_tell(GtkApplication *application, CrdWindow *asker)
{
    if (asker)
        return asker;
    for (const GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (CRD_IS_WINDOW(link->data)) {
            gtk_window_present(link->data);
            return link->data;
        }
    }
    return crd_open_blank_window(application);
}

static bool can_be_replaced(CrdWindow *window)
{
    CrdModel *model = crd_window_get_model(window);
    return !crd_window_file_get_path(crd_window_get_file(window)) && !crd_model_is_aside(model) &&
           !crd_model_is_lent(model);
}

/* Work keeps its window: as a mere undo step it would not outlast Quit. */
static bool is_vacant(CrdWindow *window)
{
    return can_be_replaced(window) && !crd_window_file_is_draft(crd_window_get_file(window));
}

static void open_window_on(GtkApplication *application, CrdWindowFile *taken)
{
    g_autoptr(CrdModel) model = crd_model_new_take_file(taken);
    crd_open_window(application, model);
}

/* Returns whether the window was free to take it. */
static bool load_into(CrdWindow *window, const CrdScenarioFile *contents, const char *path)
{
    if (!window || !is_vacant(window))
        return false;
    crd_model_load(crd_window_get_model(window), contents, path);
    crd_window_show_filter(window);
    return true;
}

static void show_scenario(const Opening *opening)
{
    const CrdScenarioFile *contents = &opening->contents;
    crd_recent_files_add(opening->path);
    GtkWindow *showing = window_showing(opening);
    if (showing) {
        gtk_window_present(showing);
        crd_tell(showing, _("This file is already open"));
    } else if (!load_into(opening->asker, contents, opening->path)) {
        open_window_on(opening->application,
                       crd_window_file_new(contents, opening->path, contents));
    }
}

static CrdReplayBar *replay_bar_of(CrdWindow *window)
{
    return crd_widget_find(GTK_WIDGET(window), CRD_TYPE_REPLAY_BAR);
}

/* A hand that has only been looked at is still in its history, so it is no work. */
static bool has_room_for_history(CrdWindow *window)
{
    return is_vacant(window) ||
           (can_be_replaced(window) && crd_replay_bar_is_untouched(replay_bar_of(window)));
}

static void show_history(const Opening *opening)
{
    if (*opening->path)
        crd_recent_files_add(opening->path);
    CrdWindow *window = opening->asker && has_room_for_history(opening->asker)
                            ? opening->asker
                            : crd_open_blank_window(opening->application);
    crd_replay_bar_open(replay_bar_of(window), opening->history);
}

static void on_read(void *data, const GError *error)
{
    Opening *opening = data;
    if (opening->kind == CRD_FILE_SCENARIO || opening->kind == CRD_FILE_HISTORY) {
        if (error)
            crd_refuse(GTK_WINDOW(window_to_tell(opening->application, opening->asker)),
                       opening->kind == CRD_FILE_HISTORY ? _("The Hand History Cannot Be Opened")
                                                         : _("The File Cannot Be Opened"),
                       error->message);
        else if (opening->history)
            show_history(opening);
        else
            show_scenario(opening);
        return;
    }
    CrdWindow *window =
        opening->asker ? opening->asker : crd_open_blank_window(opening->application);
    if (error)
        crd_tell_error(window, error);
    else if (opening->lesson)
        crd_lesson_bar_play(crd_window_get_lesson_bar(window), opening->lesson);
    else
        crd_use_range_file(crd_widget_find(GTK_WIDGET(window), CRD_TYPE_PART),
                           g_steal_pointer(&opening->text));
}

static void start_opening(const Opening *opening)
{
    crd_file_task_run(GTK_WINDOW(opening->asker),
                      &(CrdFileTask){read_file, NULL, on_read, g_memdup2(opening, sizeof *opening),
                                     opening_free});
}

void crd_open_file(GtkApplication *application, CrdWindow *asker, GFile *file, CrdTextFile *taken)
{
    const Opening opening = {application, asker, g_file_get_path(file), .text = taken};
    if (opening.path)
        start_opening(&opening);
    else
        crd_tell(window_to_tell(application, asker),
                 _("Only a file on this computer can be opened"));
}

static void open_path_or_uri(GtkWindow *window, const char *name, void *data)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(name);
    crd_open_file(gtk_window_get_application(window), CRD_WINDOW(window), file, NULL);
}

static void open_named(GSimpleAction *action, GVariant *name, void *window)
{
    open_path_or_uri(window, g_variant_get_string(name, NULL), NULL);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_ask_for_file(window, &(CrdFileQuestion){
                                 .title = _("Open a Scenario"),
                                 .chosen = open_path_or_uri,
                                 .beside = crd_window_file_get_path(crd_window_get_file(window))});
}

static void open_history(GtkWindow *window, const char *path, void *data)
{
    start_opening(&(Opening){gtk_window_get_application(window), CRD_WINDOW(window), g_strdup(path),
                             .wants_history = true});
}

static void open_history_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_ask_for_file(window,
                     &(CrdFileQuestion){.title = _("Open a Hand History"), .chosen = open_history});
}

static void open_history_text(GSimpleAction *action, GVariant *text, void *window)
{
    CrdTextFile *file = g_new0(CrdTextFile, 1);
    file->name = g_strdup(_("The text"));
    file->text = g_variant_dup_string(text, NULL);
    start_opening(&(Opening){gtk_window_get_application(window), window, g_strdup(""), file,
                             .wants_history = true});
}

static void open_question(GSimpleAction *action, GVariant *name, void *window)
{
    const CrdInvitation *invitation = crd_invitation_find(g_variant_get_string(name, NULL));
    if (!invitation)
        return;
    g_auto(CrdScenarioFile) contents = crd_invitation_contents(invitation);
    if (!load_into(window, &contents, NULL))
        open_window_on(gtk_window_get_application(window),
                       crd_window_file_new(&contents, NULL, NULL));
}

static void new_window(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_open_blank_window(gtk_window_get_application(window));
}

static void open_trial(GSimpleAction *action, GVariant *parameter, void *window)
{
    open_window_on(gtk_window_get_application(window),
                   crd_window_file_new_from_trial(crd_window_get_file(window)));
}

CrdWindow *crd_open_window(GtkApplication *application, CrdModel *model)
{
    static const GActionEntry actions[] = {
        {.name = "new-window", .activate = new_window},
        {.name = "open", .activate = open_asking},
        {.name = "open-file", .activate = open_named, .parameter_type = "s"},
        {.name = "open-history", .activate = open_history_asking},
        {.name = "open-history-text", .activate = open_history_text, .parameter_type = "s"},
        {.name = "question", .activate = open_question, .parameter_type = "s"},
    };
    CrdWindow *window = crd_window_new(application, model);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect(g_action_map_lookup_action(G_ACTION_MAP(window), "lesson-scenario"),
                     "activate", G_CALLBACK(open_trial), window);
    crd_window_add_saving_actions(window);
    /* A dialog of one window then leaves the others free. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

CrdWindow *crd_open_blank_window(GtkApplication *application)
{
    g_auto(CrdScenarioFile) blank = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    blank.view = crd_defaults_view();
    g_autoptr(CrdModel) model = crd_model_new(&blank.scenario, &blank.view);
    return crd_open_window(application, model);
}
