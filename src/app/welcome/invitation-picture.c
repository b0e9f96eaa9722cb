#include "app/welcome/invitation-picture.h"

#include "app/chart/painted.h"
#include "charts/card-face.h"
#include "notation/card-text.h"
#include "report/compose.h"

#include <math.h>

enum { HEIGHT = 76, LABEL_HEIGHT = 15, LABEL_SIZE = 11, COLUMN_GAP = 2, WIDEST_COLUMN = 24 };

/* As shares of a card's height. */
static const double card_gap = 0.06;
static const double group_gap = 0.24;

#define CRD_TYPE_INVITATION_PICTURE (crd_invitation_picture_get_type())
G_DECLARE_FINAL_TYPE(CrdInvitationPicture, crd_invitation_picture, CRD, INVITATION_PICTURE,
                     CrdPainted)

struct _CrdInvitationPicture {
    CrdPainted parent_instance;
    const CrdInvitation *invitation;
    CrdReport *report; /* NULL for a picture of cards */
};

G_DEFINE_FINAL_TYPE(CrdInvitationPicture, crd_invitation_picture, CRD_TYPE_PAINTED)

static void draw_back(const CrdCanvas *canvas, CrdRect place)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor fill = theme->tones[CRD_TONE_ACCENT];
    const double margin = place.height / 16;
    crd_canvas_fill(canvas, place, place.height / 10, theme->card);
    crd_canvas_outline(canvas, place, place.height / 10, 1, theme->card_edge);
    crd_canvas_fill(canvas, crd_rect_inset(place, margin, margin), margin, fill);
    crd_canvas_text(canvas, "?", place,
                    (CrdTextStyle){floor(0.45 * place.height), true, crd_theme_text_on(theme, fill),
                                   CRD_ALIGN_CENTER});
}

/* From the place of the first card on. Returns how wide they are. */
static double draw_cards_from(const CrdCanvas *canvas, const char *cards, CrdRect place)
{
    const double left = place.x;
    while (*cards) {
        CrdRank rank = CRD_ACE;
        CrdSuit suit = CRD_SPADES;
        if (*cards == ' ') {
            place.x += group_gap * place.height;
            cards++;
            continue;
        }
        if (crd_take_rank(&cards, &rank) && crd_take_suit(&cards, &suit)) {
            crd_draw_cards(canvas, crd_card_bit(crd_card(rank, suit)), place, false);
        } else {
            draw_back(canvas, place);
            cards++;
        }
        place.x += place.width + card_gap * place.height;
    }
    return place.x - card_gap * place.height - left;
}

static void draw_cards(const CrdCanvas *canvas, const char *cards, CrdRect box)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const CrdRect largest = {0, 0, box.height * crd_cards_aspect(1), box.height};
    const double width = draw_cards_from(&dry, cards, largest);
    const double scale = MIN(1, box.width / width);
    CrdRect first = crd_rect_scaled(largest, scale);
    first.x = (box.width - scale * width) / 2;
    first.y = (box.height - first.height) / 2;
    draw_cards_from(canvas, cards, first);
}

static void draw_columns(const CrdCanvas *canvas, const CrdChart *chart, CrdRect box)
{
    const int n_marks = crd_chart_n_marks(chart);
    double most = 0;
    CRD_FOR_EACH_MARK (mark, chart)
        most = MAX(most, mark->share.part.value);
    box = crd_rect_inset(box, MAX(0, box.width - n_marks * WIDEST_COLUMN) / 2, 0);
    for (int i = 0; i < n_marks; i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        CrdRect column = crd_rect_cell(box, 1, n_marks, 0, i, COLUMN_GAP);
        crd_canvas_text(canvas, mark->key, crd_rect_cut_bottom(&column, LABEL_HEIGHT),
                        (CrdTextStyle){LABEL_SIZE, false, canvas->theme.text, CRD_ALIGN_CENTER});
        const double height = MAX(1, column.height * mark->share.part.value / most);
        crd_canvas_fill(canvas, crd_rect_cut_bottom(&column, height), MIN(2, height / 2),
                        canvas->theme.tones[CRD_TONE_ACCENT]);
    }
}

static void draw(GtkWidget *widget, const CrdCanvas *canvas)
{
    const CrdInvitationPicture *self = CRD_INVITATION_PICTURE(widget);
    const CrdRect box = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    if (self->report)
        draw_columns(canvas, crd_report_find_chart(self->report, self->invitation->chart), box);
    else
        draw_cards(canvas, self->invitation->cards, box);
}

static void crd_invitation_picture_finalize(GObject *object)
{
    g_clear_pointer(&CRD_INVITATION_PICTURE(object)->report, crd_report_unref);
    G_OBJECT_CLASS(crd_invitation_picture_parent_class)->finalize(object);
}

static void crd_invitation_picture_class_init(CrdInvitationPictureClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_invitation_picture_finalize;
    class->parent_class.draw = draw;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void crd_invitation_picture_init(CrdInvitationPicture *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, HEIGHT);
}

GtkWidget *crd_invitation_picture_new(const CrdInvitation *invitation)
{
    CrdInvitationPicture *self = g_object_new(CRD_TYPE_INVITATION_PICTURE, NULL);
    self->invitation = invitation;
    /* Only a count that takes less than a frame may be a picture, since it has no worker. */
    if (invitation->chart) {
        g_auto(CrdScenarioFile) contents = crd_invitation_contents(invitation);
        self->report = crd_report_new(&contents.scenario, &contents.view, NULL);
    }
    return GTK_WIDGET(self);
}
