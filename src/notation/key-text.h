/* The keys that deals are split by: "you.made,count {A K}". */
#pragma once

#include "core/event.h"

/* Blank text gives no key. On failure `keys` is unchanged. See crd_keys_check() for what depends on
 * the table. */
bool crd_read_keys(const char *text, CrdKeyList *keys, GError **error);
char *crd_write_keys(const CrdKeyList *keys);

/* "suit", "hearts", "count {A K}", "seat3.result". It names the key's column too. */
char *crd_write_key(const CrdKey *key);
/* The fixed name of a value in CSV and JSON: "top-pair", "2", "AKs", "win". */
const char *crd_key_value_name(const CrdKey *key, int value);

/* The row of Hits for a value of a seat's made hand or category. */
int crd_key_value_bar(const CrdKey *key, int value);
