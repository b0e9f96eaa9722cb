#include "app/files/opening.h"

#include "app/classroom/lesson-actions.h"
#include "app/files/recent-files.h"
#include "app/model/window-file.h"
#include "app/side-column/range-actions.h"
#include "app/widgets/dialog.h"
#include "platform/files.h"
#include "storage/file-kind.h"

#include <glib/gi18n.h>

CrdWindow *crd_open_window(GtkApplication *application, CrdModel *model)
{
    CrdWindow *window = crd_window_new(application, model);
    /* A dialog of one window then leaves the others free. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

CrdWindow *crd_open_blank_window(GtkApplication *application)
{
    g_auto(CrdScenarioFile) blank = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    g_autoptr(CrdModel) model = crd_model_new_from_file(&blank, NULL, NULL);
    return crd_open_window(application, model);
}

/* A window whose file has changed since does not show it any more. */
static GtkWindow *window_showing(const char *path)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        CrdWindowFile *file = CRD_IS_WINDOW(link->data) ? crd_window_get_file(link->data) : NULL;
        if (file && crd_is_same_file(crd_window_file_get_path(file), path) &&
            !crd_window_file_changed_on_disk(file))
            return link->data;
    }
    return NULL;
}

static CrdWindow *some_window(GtkApplication *application)
{
    for (const GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (CRD_IS_WINDOW(link->data)) {
            gtk_window_present(link->data);
            return link->data;
        }
    }
    return crd_open_blank_window(application);
}

/* Work keeps its window: as a mere undo step it would not outlast Quit. */
static bool is_vacant(CrdWindow *window)
{
    CrdWindowFile *file = crd_window_get_file(window);
    return !crd_window_file_get_path(file) && !crd_window_file_is_draft(file) &&
           !crd_model_is_aside(crd_window_get_model(window));
}

/* `asker` is NULL when the request comes from outside. */
static void open_scenario(GtkApplication *application, CrdWindow *asker, const char *path)
{
    g_auto(CrdScenarioFile) contents = {0};
    g_autoptr(GError) error = NULL;
    if (!crd_scenario_file_read(path, &contents, &error)) {
        crd_window_refuse(asker ? asker : some_window(application), _("The File Cannot Be Opened"),
                          error->message);
        return;
    }
    crd_recent_files_add(path);
    GtkWindow *showing = window_showing(path);
    if (showing) {
        gtk_window_present(showing);
        crd_window_tell(CRD_WINDOW(showing), _("This file is already open"));
    } else if (asker && is_vacant(asker)) {
        crd_model_load_file(crd_window_get_model(asker), &contents, path);
        crd_window_show_filter(asker);
    } else {
        g_autoptr(CrdModel) model = crd_model_new_from_file(&contents, path, &contents);
        crd_open_window(application, model);
    }
}

static CrdFileKind kind_of(const char *path)
{
    /* A pipe can be read only once. */
    g_autofree char *text =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? crd_file_read_text(path, NULL) : NULL;
    return crd_file_kind(path, text);
}

void crd_window_open_file(CrdWindow *window, const char *path)
{
    switch (kind_of(path)) {
    case CRD_FILE_SCENARIO:
        open_scenario(gtk_window_get_application(GTK_WINDOW(window)), window, path);
        break;
    case CRD_FILE_LESSON:
        crd_window_open_lesson(window, path);
        break;
    case CRD_FILE_RANGE:
        crd_window_open_range(window, path);
        break;
    }
}

void crd_application_open_file(GtkApplication *application, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (!path)
        crd_window_tell(some_window(application), _("Only a file on this computer can be opened"));
    else if (kind_of(path) == CRD_FILE_SCENARIO)
        open_scenario(application, NULL, path);
    else
        crd_window_open_file(crd_open_blank_window(application), path);
}
