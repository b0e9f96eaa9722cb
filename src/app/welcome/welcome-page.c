#include "app/welcome/welcome-page.h"

#include "app/files/recent-files.h"
#include "app/welcome/invitation-picture.h"
#include "app/widgets/flow.h"
#include "app/widgets/widget.h"
#include "teach/lesson.h"
#include "teach/topics.h"

#include <glib/gi18n.h>

enum { QUESTIONS_ACROSS = 3, MOST_RECENT = 5 };

struct _CrdWelcomePage {
    GtkBox parent_instance;
    GtkGrid *questions;
    GtkWidget *lessons;
    GtkWidget *exercises;
    GtkWidget *files;
    GtkWidget *open_button; /* after the recent files */
};

G_DEFINE_FINAL_TYPE(CrdWelcomePage, crd_welcome_page, GTK_TYPE_BOX)

static GtkWidget *button_new(GtkWidget *child, const char *action, const char *target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static void append_line(GtkWidget *box, const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_box_append(GTK_BOX(box), label);
}

static GtkWidget *question_new(const CrdInvitation *invitation)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    append_line(box, _(invitation->subject), "hint");
    gtk_box_append(GTK_BOX(box), crd_invitation_picture_new(invitation));
    append_line(box, _(invitation->question), "heading");
    GtkWidget *button = button_new(box, "win.question", invitation->name);
    gtk_widget_add_css_class(button, "card");
    crd_widget_set_name(button, _(invitation->question));
    crd_widget_set_description(button, _(invitation->subject));
    return button;
}

static GtkWidget *link_new(const char *text, const char *action, const char *target)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button = button_new(label, action, target);
    crd_widget_set_name(button, text);
    return button;
}

static void list_lessons(CrdWelcomePage *self)
{
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    for (guint i = 0; i < lessons->len; i++) {
        const CrdLessonEntry *lesson = &g_array_index(lessons, CrdLessonEntry, i);
        g_autofree char *label = g_strdup_printf("%u. %s", i + 1, lesson->title);
        GtkWidget *link = link_new(label, "win.lesson", lesson->name);
        gtk_widget_set_tooltip_text(link, lesson->summary);
        crd_widget_set_description(link, lesson->summary);
        gtk_widget_set_parent(link, self->lessons);
    }
}

static void list_exercises(CrdWelcomePage *self)
{
    for (int topic = 0; topic < CRD_N_TOPICS; topic++)
        gtk_widget_set_parent(
            link_new(_(crd_topic_info(topic)->title), "win.exercise", crd_topic_info(topic)->name),
            self->exercises);
    gtk_widget_set_parent(g_object_new(GTK_TYPE_BUTTON, "label", _("Print a Class Set…"),
                                       "action-name", "win.class-set", NULL),
                          self->exercises);
}

static void list_files(CrdWelcomePage *self)
{
    for (GtkWidget *old; (old = gtk_widget_get_prev_sibling(self->open_button));)
        gtk_widget_unparent(old);
    g_auto(GStrv) paths = crd_recent_files_list(MOST_RECENT);
    for (char **path = paths; *path; path++) {
        g_autofree char *label = crd_recent_file_label(*path);
        g_autofree char *uri = g_filename_to_uri(*path, NULL, NULL);
        gtk_widget_insert_before(link_new(label, "win.open-file", uri), self->files,
                                 self->open_button);
    }
}

static void crd_welcome_page_map(GtkWidget *widget)
{
    list_files(CRD_WELCOME_PAGE(widget));
    GTK_WIDGET_CLASS(crd_welcome_page_parent_class)->map(widget);
}

static gboolean crd_welcome_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(gtk_grid_get_child_at(CRD_WELCOME_PAGE(widget)->questions, 0, 0));
}

static void crd_welcome_page_class_init(CrdWelcomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->map = crd_welcome_page_map;
    widget_class->grab_focus = crd_welcome_page_grab_focus;
    g_type_ensure(CRD_TYPE_FLOW);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "welcome-page.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdWelcomePage, questions);
    gtk_widget_class_bind_template_child(widget_class, CrdWelcomePage, lessons);
    gtk_widget_class_bind_template_child(widget_class, CrdWelcomePage, exercises);
    gtk_widget_class_bind_template_child(widget_class, CrdWelcomePage, files);
    gtk_widget_class_bind_template_child(widget_class, CrdWelcomePage, open_button);
}

static void crd_welcome_page_init(CrdWelcomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < crd_n_invitations; i++)
        gtk_grid_attach(self->questions, question_new(&crd_invitations[i]), i % QUESTIONS_ACROSS,
                        i / QUESTIONS_ACROSS, 1, 1);
    list_lessons(self);
    list_exercises(self);
}
