#include "desk.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

enum { MOST_CHORES = 8, LONGEST_FRAME_MS = 2000 };

static Display *display(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

static Window x_window_of(GtkNative *native)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(native));
}

void desk_open(void)
{
    GdkX11Screen *screen = gdk_x11_display_get_screen(gdk_display_get_default());
    if (!g_str_equal(gdk_x11_screen_get_window_manager_name(screen), "unknown"))
        g_error("The monkey takes over its display, so run it under xvfb-run");
    /* A slow step would make a held key repeat. */
    XAutoRepeatOff(display());
}

ScreenPoint desk_locate(GtkNative *native, graphene_point_t point)
{
    double x = 0;
    double y = 0;
    gtk_native_get_surface_transform(native, &x, &y);
    ScreenPoint found = {0};
    Window child = None;
    XTranslateCoordinates(display(), x_window_of(native), DefaultRootWindow(display()),
                          (int)x + (int)point.x, (int)y + (int)point.y, &found.x, &found.y, &child);
    return found;
}

void desk_move(ScreenPoint point)
{
    XTestFakeMotionEvent(display(), -1, point.x, point.y, CurrentTime);
}

void desk_button(guint button, bool down)
{
    XTestFakeButtonEvent(display(), button, down, CurrentTime);
}

void desk_click(guint button)
{
    desk_button(button, true);
    desk_button(button, false);
}

static void send_key(KeySym key, bool down)
{
    XTestFakeKeyEvent(display(), XKeysymToKeycode(display(), key), down, CurrentTime);
}

void desk_hold(GdkModifierType modifiers, bool down)
{
    if (modifiers & GDK_CONTROL_MASK)
        send_key(GDK_KEY_Control_L, down);
    if (modifiers & GDK_ALT_MASK)
        send_key(GDK_KEY_Alt_L, down);
    if (modifiers & GDK_SHIFT_MASK)
        send_key(GDK_KEY_Shift_L, down);
}

static void strike(guint key, GdkModifierType modifiers)
{
    g_autofree GdkKeymapKey *places = NULL;
    int n_places = 0;
    if (!gdk_display_map_keyval(gdk_display_get_default(), key, &places, &n_places))
        g_error("The keyboard has no key %s", gdk_keyval_name(key));
    if (places[0].level % 2)
        modifiers |= GDK_SHIFT_MASK;
    desk_hold(modifiers, true);
    XTestFakeKeyEvent(display(), places[0].keycode, True, CurrentTime);
    XTestFakeKeyEvent(display(), places[0].keycode, False, CurrentTime);
    desk_hold(modifiers, false);
}

void desk_press(const char *accelerator)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
    strike(key, modifiers);
}

void desk_paste(const char *text)
{
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), text);
    desk_press("<Control>v");
}

void desk_type(const char *text)
{
    if (!g_str_is_ascii(text) || strchr(text, '\n')) {
        desk_paste(text);
        return;
    }
    for (const char *letter = text; *letter; letter++)
        strike(gdk_unicode_to_keyval((guchar)*letter), 0);
}

void desk_focus(GtkWindow *window)
{
    GdkDisplay *gdk_display = gdk_display_get_default();
    const Window wanted = x_window_of(GTK_NATIVE(window));
    Window focus = None;
    int revert = 0;
    XGetInputFocus(display(), &focus, &revert);
    if (focus == wanted)
        return;
    /* The server may not have mapped it yet. */
    gdk_x11_display_error_trap_push(gdk_display);
    XRaiseWindow(display(), wanted);
    XSetInputFocus(display(), wanted, RevertToPointerRoot, CurrentTime);
    gdk_x11_display_error_trap_pop_ignored(gdk_display);
}

void desk_resize(GtkWindow *window, int width, int height)
{
    int least_width = 0;
    int least_height = 0;
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL,
                       NULL);
    XResizeWindow(display(), x_window_of(GTK_NATIVE(window)), MAX(width, least_width),
                  MAX(height, least_height));
}

static gboolean raise_flag(void *flag)
{
    *(bool *)flag = true;
    return G_SOURCE_CONTINUE;
}

static bool run_until(const bool *done, int most_ms)
{
    bool late = false;
    const guint timer = g_timeout_add(most_ms, raise_flag, &late);
    while (!*done && !late)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
    return *done;
}

void desk_deliver(void)
{
    XSync(display(), False);
    while (XPending(display()))
        g_main_context_iteration(NULL, FALSE);
}

void desk_breathe(void)
{
    desk_deliver();
    for (int i = 0; i < MOST_CHORES && g_main_context_iteration(NULL, FALSE); i++)
        continue;
}

static void on_painted(bool *painted)
{
    *painted = true;
}

void desk_await_frame(GtkWindow *window)
{
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(window)));
    bool painted = false;
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_painted), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    run_until(&painted, LONGEST_FRAME_MS);
    if (g_signal_handler_is_connected(clock, handler))
        g_signal_handler_disconnect(clock, handler);
}

static void on_status(CrdModel *model, bool *answered)
{
    *answered = crd_model_is_answered(model);
}

bool desk_await_report(CrdWindow *window, int most_ms)
{
    g_autoptr(CrdModel) model = g_object_ref(crd_window_get_model(window));
    bool answered = crd_model_is_answered(model);
    const gulong handler = g_signal_connect(model, "status", G_CALLBACK(on_status), &answered);
    run_until(&answered, most_ms);
    g_signal_handler_disconnect(model, handler);
    return answered;
}
