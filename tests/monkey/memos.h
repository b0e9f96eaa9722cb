/* A worker keeps the last count of every kind, for every seat. That is bounded, but large enough to
 * hide a leak. */
#pragma once

/* Empties the memos of all workers, once none is counting. */
void memos_forget(void);
