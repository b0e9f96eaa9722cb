#include "app/library/library-task.h"

#include "words/numbers.h"

#include <glib/gi18n.h>

static char *describe_import(const CrdLibraryImport *import)
{
    const guint added = import->merge.added;
    const guint known = import->merge.known;
    GString *words = g_string_new(NULL);
    g_string_printf(words, ngettext("Imported %s range.", "Imported %s ranges.", added),
                    crd_format_number(added).text);
    if (known)
        g_string_append_printf(g_string_append_c(words, ' '),
                               ngettext("%s was here already.", "%s were here already.", known),
                               crd_format_number(known).text);
    if (import->unread)
        g_string_append_printf(
            g_string_append_c(words, ' '),
            ngettext("%s could not be read.", "%s could not be read.", import->unread),
            crd_format_number(import->unread).text);
    return g_string_free(words, FALSE);
}

static bool import(CrdLibraryTask *task, GError **error)
{
    CrdLibraryImport outcome = {0};
    if (!task->ini)
        task->ini = crd_text_file_read(task->text, error);
    if (task->ini && crd_range_library_import(task->library, task->ini, &outcome, error))
        task->summary = describe_import(&outcome);
    return task->summary != NULL;
}

static bool apply(CrdLibraryTask *task, GError **error)
{
    const CrdLibraryPlace from = {(CrdLibraryPath)task->from, task->from_folder};
    switch (task->verb) {
    case CRD_LIBRARY_READ:
        return crd_range_library_refresh(task->library, error);
    case CRD_LIBRARY_SAVE:
        return crd_range_library_save(task->library, (CrdLibraryPath)task->to, task->text,
                                      task->clash, error);
    case CRD_LIBRARY_MOVE:
        return crd_range_library_move(task->library, from, (CrdLibraryPath)task->to, error);
    case CRD_LIBRARY_DELETE:
        return crd_range_library_delete(task->library, from, error);
    case CRD_LIBRARY_UNDO:
        return crd_range_library_undo(task->library, error);
    case CRD_LIBRARY_IMPORT:
        return import(task, error);
    }
    g_assert_not_reached();
}

bool crd_library_task_work(void *data, GError **error)
{
    CrdLibraryTask *task = data;
    const guint n_undoable = crd_range_library_n_undoable(task->library);
    const bool done = apply(task, error);
    /* The library replaces its array and never changes it, so the window can keep this one. */
    task->entries = g_ptr_array_ref((GPtrArray *)crd_range_library_entries(task->library));
    task->notices = crd_range_library_take_notices(task->library);
    task->can_undo = crd_range_library_n_undoable(task->library) > 0;
    task->took_away = crd_range_library_n_undoable(task->library) > n_undoable;
    return done;
}

void crd_library_task_free(void *data)
{
    g_autofree CrdLibraryTask *task = data;
    g_strfreev(task->from);
    g_strfreev(task->to);
    g_free(task->text);
    g_clear_pointer(&task->ini, crd_text_file_free);
    g_object_unref(task->owner);
    g_ptr_array_unref(task->entries);
    g_free(task->notices);
    g_free(task->summary);
}
