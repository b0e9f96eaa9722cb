/* GLib counts the references to a box with atomics that ThreadSanitizer cannot see. The linker
 * sends each release through here, where C11 atomics give it the same order: whatever a thread did
 * before letting go comes before the last one frees the box. Nothing else is ordered, and no report
 * is suppressed. */
#include <glib.h>
#include <stdatomic.h>

void release_unseen(void *box, GDestroyNotify clear) __asm__("__real_g_atomic_rc_box_release_full");
void release_full(void *box, GDestroyNotify clear) __asm__("__wrap_g_atomic_rc_box_release_full");
void release(void *box) __asm__("__wrap_g_atomic_rc_box_release");

static _Thread_local GDestroyNotify pending_clear;

static atomic_int *releases_of(const void *box)
{
    static atomic_int releases[4099];
    return &releases[(guintptr)box % G_N_ELEMENTS(releases)];
}

static void clear_in_order(void *box)
{
    atomic_load_explicit(releases_of(box), memory_order_acquire);
    if (pending_clear)
        pending_clear(box);
}

void release_full(void *box, GDestroyNotify clear)
{
    atomic_fetch_add_explicit(releases_of(box), 1, memory_order_release);
    pending_clear = clear;
    release_unseen(box, clear_in_order);
}

void release(void *box)
{
    release_full(box, NULL);
}
