/* Reading and writing files, on a thread. The program does not end before a task has. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef bool (*CrdFileWork)(void *data, GError **error);

typedef struct {
    /* On the thread. */
    CrdFileWork work;
    /* Just before and after that. Neither is called once the window has closed, and an error then
     * goes to the terminal. `start` may be NULL. */
    void (*start)(void *data);
    void (*done)(void *data, const GError *error);
    void *data;
    GDestroyNotify free_data;
} CrdFileTask;

/* A window's tasks with the same `work` take turns, in order. The window may be NULL. */
void crd_file_task_run(GtkWindow *window, const CrdFileTask *task);

/* Whether the window has a task with this work. With NULL work, whether there is any task at all.
 */
bool crd_file_task_is_under_way(GtkWindow *window, CrdFileWork work);
