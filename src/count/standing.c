#include "count/standing.h"

CrdTableEquity *crd_table_equity_new(CrdSeat seat, CrdCountKind kind)
{
    CrdTableEquity *equity = g_atomic_rc_box_new0(CrdTableEquity);
    equity->provenance.kind = kind;
    equity->seat = seat;
    equity->digits = g_string_chunk_new(256);
    return equity;
}

static void equity_clear(CrdTableEquity *equity)
{
    g_clear_pointer(&equity->heads_up, g_atomic_rc_box_release);
    g_string_chunk_free(equity->digits);
}

void crd_table_equity_unref(CrdTableEquity *equity)
{
    g_atomic_rc_box_release_full(equity, (GDestroyNotify)equity_clear);
}
