#include "memos.h"

#include "report/compose.h"

CrdReport *watch_compose(CrdSide present, CrdSide pinned, const CrdView *view,
                         CrdJob *job) __asm__("__wrap_crd_report_new_compared");
CrdReport *real_compose(CrdSide present, CrdSide pinned, const CrdView *view,
                        CrdJob *job) __asm__("__real_crd_report_new_compared");
void watch_free(CrdMemo *memo) __asm__("__wrap_crd_memo_free");
void real_free(CrdMemo *memo) __asm__("__real_crd_memo_free");

static GRWLock counting; /* each worker reads while it counts */
static GMutex listing;
static GSList *memos;

static void note(CrdMemo *memo)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&listing);
    if (!g_slist_find(memos, memo))
        memos = g_slist_prepend(memos, memo);
}

CrdReport *watch_compose(CrdSide present, CrdSide pinned, const CrdView *view, CrdJob *job)
{
    /* Only a worker has a memo for each side. */
    if (!pinned.memo || !crd_memo_lasts(present.memo))
        return real_compose(present, pinned, view, job);
    G_GNUC_UNUSED g_autoptr(GRWLockReaderLocker) reader = g_rw_lock_reader_locker_new(&counting);
    note(present.memo);
    note(pinned.memo);
    return real_compose(present, pinned, view, job);
}

void watch_free(CrdMemo *memo)
{
    g_mutex_lock(&listing);
    memos = g_slist_remove(memos, memo);
    g_mutex_unlock(&listing);
    real_free(memo);
}

void memos_forget(void)
{
    G_GNUC_UNUSED g_autoptr(GRWLockWriterLocker) writer = g_rw_lock_writer_locker_new(&counting);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&listing);
    for (const GSList *link = memos; link; link = link->next)
        crd_memo_forget(link->data);
}
