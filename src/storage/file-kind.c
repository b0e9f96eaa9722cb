#include "storage/file-kind.h"

#include "notation/hand-history.h"
#include "notation/text.h"

#define FORMAT_MEMBER "\"format\"\\s*:\\s*\""

/* A search, since broken JSON still names its format. */
static bool is_json_with(const char *text, const char *pattern)
{
    return text && *crd_text_skip_space(text) == '{' &&
           g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

CrdFileKind crd_file_kind(const char *path, const char *text)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (is_json_with(text, FORMAT_MEMBER CRD_SCENARIO_FORMAT "\""))
        return CRD_FILE_SCENARIO;
    if (g_str_has_suffix(name, CRD_LESSON_EXTENSION) ||
        is_json_with(text, FORMAT_MEMBER CRD_LESSON_FORMAT "\""))
        return CRD_FILE_LESSON;
    /* Other programs' JSON may hold a range. */
    if (g_str_has_suffix(name, CRD_SCENARIO_EXTENSION) ||
        is_json_with(text, FORMAT_MEMBER "cardinality|\"scenario\"\\s*:\\s*\\{"))
        return CRD_FILE_SCENARIO;
    return text && crd_is_hand_history(text) ? CRD_FILE_HISTORY : CRD_FILE_RANGE;
}

CrdTextFile *crd_any_file_read(const char *path, GError **error)
{
    const bool is_ours = crd_file_kind(path, NULL) != CRD_FILE_RANGE;
    g_autoptr(CrdTextFile) file =
        crd_text_file_read_up_to(path, is_ours ? CRD_LONGEST_FILE : CRD_LONGEST_HISTORY, error);
    if (file && crd_file_kind(path, file->text) != CRD_FILE_HISTORY &&
        !crd_check_file_size(file->name, file->size, CRD_LONGEST_FILE, error))
        return NULL;
    return g_steal_pointer(&file);
}
