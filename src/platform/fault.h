/* The error domain for bad input. An error may carry the place of the fault in the text. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define CRD_ERROR (crd_error_quark())

typedef enum { CRD_ERROR_INPUT } CrdErrorCode;

/* Byte offsets into a text. */
typedef struct {
    size_t start;
    size_t end;
} CrdSpan;

GQuark crd_error_quark(void);

/* Both set `error` and return false, so that a reader can `return crd_fail(...)`. */
bool crd_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool crd_fail_at(GError **error, CrdSpan span, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same for a job that was stopped, with G_IO_ERROR_CANCELLED. */
bool crd_fail_stopped(GError **error);

/* False when the error has no place. */
bool crd_error_get_span(const GError *error, CrdSpan *span);

/* Valid UTF-8 with a space for each control character but the line end, so that a terminal shows it
 * and does not obey it. Every fault's message has been through this. */
char *crd_printable(const char *text);
/* The same with a space for a line end too, for a title or a name. */
char *crd_printable_line(const char *text);
