/* Faults of GTK and GLib that the monkey would otherwise take for the program's. */
#pragma once

/* Prints a few of GTK's own warnings and criticals, and leaves every other one fatal.
 * Inside the test, since GLib resets the handlers for each. */
void excuse_toolkit_faults(void);

/* Before 4.22, GTK leaks a date whenever it weeds the list of recent files by age. */
void keep_old_recent_files(void);

/* Before 4.22, GTK leaks an entry that is asked to paste something other than text. */
void keep_text_on_clipboard(void);
