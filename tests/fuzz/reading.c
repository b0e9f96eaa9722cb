#include "reading.h"

#include "notation/text.h"

#include <string.h>

void check_text(const char *text)
{
    g_assert_nonnull(text);
    g_assert_true(g_utf8_validate(text, -1, NULL));
}

void check_printable(const char *text)
{
    check_text(text);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        g_assert_true(*at == '\n' || !g_unichar_iscntrl(g_utf8_get_char(at)));
}

bool check_refusal(const GError *error, const char *text)
{
    g_assert_error(error, CRD_ERROR, CRD_ERROR_INPUT);
    check_printable(error->message);
    g_assert_cmpstr(error->message, !=, "");
    CrdSpan span;
    if (!text || !crd_error_get_span(error, &span))
        return false;
    g_assert_cmpuint(span.start, <=, span.end);
    g_assert_cmpuint(span.end, <=, strlen(text));
    if (g_utf8_validate(text, -1, NULL))
        g_assert_true(g_utf8_validate_len(text + span.start, span.end - span.start, NULL));
    g_autoptr(GError) located = g_error_copy(error);
    crd_error_locate(&located, "input", text);
    check_printable(located->message);
    return false;
}

CrdScenario flop_for(size_t size)
{
    return (CrdScenario)CRD_SCENARIO_OF(size % 2 ? CRD_DECK_SHORT : CRD_DECK_FULL, CRD_FLOP);
}

bool is_within_limits(const GError *error)
{
    g_assert_true(!error || strstr(error->message, "4,096") || strstr(error->message, "64"));
    return !error;
}
