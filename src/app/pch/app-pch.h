/* Precompiled with -Db_pch=true. Reading these headers is most of the time that a widget's file
 * takes to compile. Every file still includes what it uses. */
#include <adwaita.h>
#include <json-glib/json-glib.h>
