#include "fault.h"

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

G_GNUC_PRINTF(3, 0)
static void set_fault(GError **error, CrdErrorPrivate place, const char *format, va_list arguments)
{
    GError *fault = g_error_new_valist(CRD_ERROR, CRD_ERROR_INPUT, format, arguments);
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

bool crd_error_get_span(const GError *error, CrdSpan *span)
{
    if (error->domain != CRD_ERROR || !crd_error_get_private(error)->has_span)
        return false;
    *span = crd_error_get_private(error)->span;
    return true;
}
