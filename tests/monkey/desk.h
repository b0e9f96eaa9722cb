/* The pointer, the keyboard and the window manager's chores, as real X events, and the main loop
 * that takes them in. */
#pragma once

#include "app/window.h"

typedef struct {
    int x;
    int y;
} ScreenPoint;

/* Fails on a display that has a window manager, where someone may be working. */
void desk_open(void);

/* `point` is in the coordinates of the window or popover. */
ScreenPoint desk_locate(GtkNative *native, graphene_point_t point);
void desk_move(ScreenPoint point);
void desk_button(guint button, bool down);
void desk_click(guint button);
void desk_hold(GdkModifierType modifiers, bool down);
/* A key such as "Down" or "<Control>z". */
void desk_press(const char *accelerator);
/* Text that the keyboard cannot type is pasted. */
void desk_type(const char *text);
void desk_paste(const char *text);

void desk_focus(GtkWindow *window);
void desk_resize(GtkWindow *window, int width, int height);

/* Lets the program take the input sent so far, with no wait for a count or a frame. */
void desk_deliver(void);
/* Also lets it do some of what else is due, such as a frame. */
void desk_breathe(void);
void desk_await_frame(GtkWindow *window);
/* Whether the window's figures became current in time. */
bool desk_await_report(CrdWindow *window, int most_ms);
