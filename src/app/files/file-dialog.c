#include "app/files/file-dialog.h"

#include "app/compat/file-chooser.h"
#include "app/widgets/toast.h"
#include "platform/fault.h"

#include <glib/gi18n.h>
#include <string.h>

/* Slides travel on USB sticks, whose file system takes none of these in a name. */
#define REFUSED_MARKS ":?*\"<>"

enum { LONGEST_SUGGESTED_NAME = 50 };

/* GTK's chooser starts afresh each time, though a second slide belongs beside the first. */
static char *last_chosen;

char *crd_suggest_file_name(const char *title, const char *fallback, const char *extension)
{
    g_autofree char *line = crd_printable_line(title ? title : "");
    /* A leading dot would hide the file. */
    const char *words = line + strspn(line, ". " REFUSED_MARKS);
    g_autofree char *stem =
        g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), LONGEST_SUGGESTED_NAME));
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = g_strdelimit(stem, "/\\|", '-'); *at; at++) {
        if (!strchr(REFUSED_MARKS, *at))
            g_string_append_c(name, *at);
    }
    return g_strconcat(*g_strstrip(name->str) ? name->str : fallback, extension, NULL);
}

static void question_free(void *data)
{
    g_autofree CrdFileQuestion *question = data;
    if (question->free_data)
        question->free_data(question->data);
}

static bool lacks_extension(const CrdFileQuestion *question, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return question->extension && !g_str_has_suffix(lower, question->extension) &&
           !(question->has_other_extension && question->has_other_extension(path)) &&
           !g_file_test(path, G_FILE_TEST_EXISTS);
}

static void propose_whole_name(GtkWindow *window, CrdFileQuestion *question, const char *path)
{
    g_autofree char *typed = g_filename_display_basename(path);
    g_autofree char *whole = g_strconcat(typed, question->extension, NULL);
    CrdFileQuestion again = *question;
    again.save_name = whole;
    again.extension = NULL;
    again.beside = path;
    question->free_data = NULL;
    crd_ask_for_file(window, &again);
}

static void on_answered(GtkWindow *window, GFile *file, const GError *error, void *data)
{
    CrdFileQuestion *question = data;
    const char *path = file ? g_file_peek_path(file) : NULL;
    if (path && lacks_extension(question, path)) {
        propose_whole_name(window, question, path);
    } else if (path) {
        g_free(last_chosen);
        last_chosen = g_strdup(path);
        question->chosen(window, path, question->data);
    } else if (file) {
        crd_tell(window, _("Choose a place on this computer"));
    } else {
        crd_tell_error(window, error);
    }
}

void crd_ask_for_file(GtkWindow *window, const CrdFileQuestion *question)
{
    const char *beside = question->beside ? question->beside : last_chosen;
    g_autofree char *path = beside ? g_path_get_dirname(beside) : NULL;
    g_autoptr(GFile) folder =
        path && g_file_test(path, G_FILE_TEST_IS_DIR) ? g_file_new_for_path(path) : NULL;
    crd_compat_choose_file(window,
                           &(CrdChooser){question->title, question->save_name, folder, on_answered,
                                         g_memdup2(question, sizeof *question), question_free});
}
