/* Titles and names that some program would take for markup, a format, a formula or a command. */
#pragma once

/* Each is a valid title and a valid file name. */
#define AWKWARD_MARKUP "<b>&amp; <i>"
#define AWKWARD_FORMULA "=1+1 @SUM(A1)"
#define AWKWARD_FORMAT "%s%n _x a__b"
#define AWKWARD_TEX "a) \\b $y #1 ~z"
#define AWKWARD_TEXT AWKWARD_FORMULA " " AWKWARD_MARKUP " " AWKWARD_FORMAT " " AWKWARD_TEX
/* Short enough for a seat or a group. */
#define AWKWARD_NAME "=<b>&amp;_x%s%n$#"

/* Line ends, a tab, both of a terminal's escapes and a noncharacter; and how one line shows them.
 */
#define CONTROL_TEXT "a\nb\rc\td\x1b[1me\xc2\x9bg\xef\xbf\xbfh"
#define CONTROL_TEXT_SHOWN "a b c d [1me g h"
