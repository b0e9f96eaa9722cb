/* Tells when a file has changed on disk, once the writing is over. */
#pragma once

#include <gio/gio.h>

typedef struct CrdFileWatch CrdFileWatch;

/* Makes the file's folder if there is none. */
CrdFileWatch *crd_file_watch_new(const char *path, void (*changed)(void *owner), void *owner);
void crd_file_watch_free(CrdFileWatch *watch);
