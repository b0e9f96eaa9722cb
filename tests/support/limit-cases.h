/* Input past each limit, for the command line under a cap on its memory. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `start`, then `repeated` so many times, then `end`. A %d in `repeated` counts them. */
typedef struct {
    const char *start;
    const char *repeated;
    int times;
    const char *end;
} LongText;

char *long_text(const LongText *text);

typedef struct {
    const char *name;
    const char *script; /* for sh, in which `cli` is the program */
    const char *limit;  /* a part of the message */
    LongText input;     /* in the file “input” */
} LimitCase;

/* Ends with a NULL name. */
extern const LimitCase limit_cases[];

typedef struct {
    int status;
    char *out;
    char *err;
    double ms; /* of processor time */
} ScriptRun;

/* Sanitizers reserve terabytes of addresses, so under one there is no cap. */
bool scripts_are_capped(void);

/* Runs in `folder` with 512 MiB of address space. CARDINALITY_CLI names the program. */
ScriptRun run_script(const char *folder, const char *script);
/* In the test's own empty folder. */
ScriptRun run_in_scratch(const char *script);
/* `notice` is a part of what it says besides, or empty if it says nothing. */
void assert_script_answers(const char *script, const char *part, const char *notice);
void assert_script_is_refused(const char *script, const char *cause);
ScriptRun run_limit_case(const char *folder, const LimitCase *limit_case);
void script_run_clear(ScriptRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScriptRun, script_run_clear)
