/* All that differs between operating systems. The folders `posix` and `windows` each define it, and
 * the rest of this layer is written once on top. */
#pragma once

#include <glib.h>
#include <glib/gstdio.h>
#include <stdbool.h>

/* The folder of the running program, or else the root. */
char *crd_program_folder(void);
/* The command line, in the encoding that GLib has for file names; on Windows that is UTF-8. */
GStrv crd_program_arguments(char **argv);

/* Has the C library take the user's locale, with UTF-8 for its text. */
void crd_system_set_locale(void);
void crd_system_bind_translations(const char *domain, const char *folder);
/* The locale's marks in numbers. The second may be empty, or not in UTF-8. */
const char *crd_decimal_mark(void);
const char *crd_system_thousands_mark(void);

/* Has the main loop call `quit` when the system asks the program to end, after any input that is
 * waiting. */
void crd_on_quit_signals(GSourceFunc quit, void *data);

/* Chooses how GTK draws, unless the user's environment does. Call it before any thread starts. */
void crd_system_choose_renderer(void);

/* The families for the window's text, or NULL where the desktop's own font will do. */
const char *crd_system_font_families(void);

/* Lets the calling thread give way to those that draw the window. */
void crd_system_lower_thread(void);

/* Has the standard streams pass bytes as they are, and report a failure as an error. */
void crd_system_prepare_streams(void);
bool crd_errors_reach_terminal(void);

/* Flags for g_open(): bytes as they are, in a file that no child process inherits. */
extern const int crd_open_flags;
/* The file that a path leads to through any symbolic links; NULL if there is none. */
char *crd_follow_links(const char *path);
/* Gives the new file, which is open as `descriptor`, the old one's owner, permissions and further
 * attributes. Returns 0 or an errno. */
int crd_file_copy_access(const char *old_path, const GStatBuf *old, int descriptor);
/* Puts a file in the place of one that exists, in one step. Returns 0 or an errno. */
int crd_file_take_place(const char *path, const char *old_path);

/* Locks one byte of a file until the descriptor is closed, as it is when its process ends in any
 * way. Returns 0 or an errno, which is EAGAIN if another descriptor holds that byte. */
int crd_lock_byte(int descriptor, guint32 offset);
/* The same for a whole file, whose bytes are not locked singly. */
int crd_lock_whole(int descriptor);
