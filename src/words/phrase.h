/* Quick wording, for the text that every mark of a report has. printf and gettext would otherwise
 * take longer than the count. */
#pragma once

#include <glib.h>

/* Looks the translation up once for each thread: CRD_OFTEN(_("never")). */
#define CRD_OFTEN(translation)                                                                     \
    __extension__({                                                                                \
        static _Thread_local const char *found_;                                                   \
        found_ ? found_ : (found_ = (translation));                                                \
    })

/* As snprintf, for a format that has only %s, %1$s and %%. Returns the length that it wrote. */
#define CRD_FILL(buffer, size, format, ...)                                                        \
    crd_phrase_fill(buffer, size, format, (const char *const[]){__VA_ARGS__, NULL})
size_t crd_phrase_fill(char *buffer, size_t size, const char *format, const char *const *parts);

/* Room for what a mark says of itself. */
typedef struct {
    size_t length;
    char text[1024];
} CrdPhrase;

#define CRD_PHRASE_ADD(phrase, ...)                                                                \
    ((phrase)->length += CRD_FILL((phrase)->text + (phrase)->length,                               \
                                  sizeof(phrase)->text - (phrase)->length, __VA_ARGS__))
