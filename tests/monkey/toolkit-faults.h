/* Every warning and critical is fatal, but for two that arise inside GTK 4.8. Those are printed. */
#pragma once

/* Inside the test, since GLib resets the handlers for each. */
void excuse_toolkit_faults(void);

/* GTK 4.8 leaks an entry that is asked to paste something other than text. */
void keep_text_on_clipboard(void);
