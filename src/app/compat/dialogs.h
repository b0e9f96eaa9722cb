/* An alert and the About window, from the types that this libadwaita does not deprecate. Either is
 * a modal window of its own, so that none of its parent's keys act while it is open. */
#pragma once

#include <adwaita.h>

/* Both kinds of alert have the signal "response" and the properties "body" and "extra-child". */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog CrdAlert;
#define CRD_TYPE_ALERT ADW_TYPE_ALERT_DIALOG
#define CRD_TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#define CRD_ALERT_CALL(name) adw_alert_dialog_##name
#else
typedef AdwMessageDialog CrdAlert;
#define CRD_TYPE_ALERT ADW_TYPE_MESSAGE_DIALOG
#define CRD_TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#define CRD_ALERT_CALL(name) adw_message_dialog_##name
#endif

/* NOLINTBEGIN(*-identifier-naming): they stand for functions */
#define crd_alert_add_response CRD_ALERT_CALL(add_response)
#define crd_alert_get_body CRD_ALERT_CALL(get_body)
#define crd_alert_get_extra_child CRD_ALERT_CALL(get_extra_child)
#define crd_alert_set_default_response CRD_ALERT_CALL(set_default_response)
#define crd_alert_set_extra_child CRD_ALERT_CALL(set_extra_child)
#define crd_alert_set_response_appearance CRD_ALERT_CALL(set_response_appearance)
/* NOLINTEND(*-identifier-naming) */

/* These take an alert or an About window. The parent may be NULL, and takes the dialog with it. */
void crd_compat_set_parent(void *dialog, GtkWindow *parent);
void crd_compat_present(void *dialog);
/* The window that a dialog is over, or NULL if that has gone. */
GtkWindow *crd_compat_get_parent(void *dialog);
