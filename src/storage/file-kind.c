#include "storage/file-kind.h"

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
    return CRD_FILE_RANGE;
}
