#include "platform/fault.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
    bool has_span;
    CrdSpan span;
} CrdErrorPrivate;

static void crd_error_private_init(CrdErrorPrivate *place)
{
    *place = (CrdErrorPrivate){0};
}

static void crd_error_private_copy(const CrdErrorPrivate *source, CrdErrorPrivate *copy)
{
    *copy = *source;
}

static void crd_error_private_clear(CrdErrorPrivate *place)
{
    place->has_span = false;
}

G_DEFINE_EXTENDED_ERROR(CrdError, crd_error)

/* Cairo refuses a PDF's text if it has one of Unicode's noncharacters. */
static bool is_printable(gunichar character)
{
    const bool noncharacter =
        (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);
    return character == '\n' || !(g_unichar_iscntrl(character) || noncharacter);
}

char *crd_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (is_printable(character))
            g_string_append_unichar(printable, character);
        else
            g_string_append_c(printable, ' ');
    }
    return g_string_free(printable, FALSE);
}

char *crd_printable_line(const char *text)
{
    return g_strdelimit(crd_printable(text), "\n", ' ');
}

G_GNUC_PRINTF(3, 0)
static void set_fault(GError **error, CrdErrorPrivate place, const char *format, va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *printable = crd_printable(message);
    GError *fault = g_error_new_literal(CRD_ERROR, CRD_ERROR_INPUT, printable);
    *crd_error_get_private(fault) = place;
    g_propagate_error(error, fault);
}

bool crd_fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_fault(error, (CrdErrorPrivate){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool crd_fail_at(GError **error, CrdSpan span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_fault(error, (CrdErrorPrivate){true, span}, format, arguments);
    va_end(arguments);
    return false;
}

bool crd_fail_stopped(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("The count was stopped"));
    return false;
}

bool crd_error_get_span(const GError *error, CrdSpan *span)
{
    if (error->domain != CRD_ERROR || !crd_error_get_private(error)->has_span)
        return false;
    *span = crd_error_get_private(error)->span;
    return true;
}
