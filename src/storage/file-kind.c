#include "storage/file-kind.h"

#include "notation/text.h"
#include "platform/text-file.h"
#include "storage/scenario-file.h"
#include "teach/lesson.h"

CrdFileKind crd_file_kind(const char *path)
{
    /* A pipe can be read only once. */
    g_autofree char *text =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? crd_file_read_text(path, NULL) : NULL;
    const bool is_json = text && *crd_text_skip_space(text) == '{';
    /* A search, since broken JSON still names its format. */
    if (is_json && g_regex_match_simple("\"format\"\\s*:\\s*\"" CRD_SCENARIO_FORMAT "\"", text,
                                        G_REGEX_RAW, 0))
        return CRD_FILE_SCENARIO;
    if (crd_is_lesson_path(path) ||
        (is_json &&
         g_regex_match_simple("\"format\"\\s*:\\s*\"cardinality-lesson\"", text, G_REGEX_RAW, 0)))
        return CRD_FILE_LESSON;
    /* Other programs' JSON may hold a range. */
    const bool is_ours =
        is_json && g_regex_match_simple("\"format\"\\s*:\\s*\"cardinality|\"scenario\"\\s*:\\s*\\{",
                                        text, G_REGEX_RAW, 0);
    return is_ours || crd_is_scenario_path(path) ? CRD_FILE_SCENARIO : CRD_FILE_RANGE;
}
