#include "errands.h"

#include "app/files/errand.h"

/* The linker sends the program's calls here. */
void count_errand(CrdWindow *window,
                  const CrdErrand *errand) __asm__("__wrap_crd_window_run_errand");
void run_errand(CrdWindow *window, const CrdErrand *errand) __asm__("__real_crd_window_run_errand");

static int n_under_way;

static bool work(void *data, GError **error)
{
    const CrdErrand *errand = data;
    return errand->work(errand->data, error);
}

static void done(CrdWindow *window, void *data)
{
    const CrdErrand *errand = data;
    errand->done(window, errand->data);
}

static void end(void *data)
{
    g_autofree CrdErrand *errand = data;
    errand->free_data(errand->data);
    n_under_way--;
}

void count_errand(CrdWindow *window, const CrdErrand *errand)
{
    n_under_way++;
    run_errand(window, &(CrdErrand){work, done, g_memdup2(errand, sizeof *errand), end});
}

bool errands_await(void)
{
    const bool any = n_under_way > 0;
    while (n_under_way > 0)
        g_main_context_iteration(NULL, TRUE);
    return any;
}
