/* What each gesture does to the scenario or the view. One that fails changes nothing. */
#pragma once

#include "app/model/model.h"

/* Gives the card the role, or returns it to the deck if it has that role already. */
bool crd_edit_toggle_card(CrdModel *model, CrdCard card, CrdRole role, GError **error);
bool crd_edit_type_cards(CrdModel *model, const char *text, CrdRole role, const void *author,
                         GError **error);
void crd_edit_clear_cards(CrdModel *model);

bool crd_edit_filter(CrdModel *model, const char *text, const void *author, GError **error);
/* Both set the range of the player in view. */
bool crd_edit_range(CrdModel *model, const char *text, const void *author, GPtrArray *notices,
                    GError **error);
void crd_edit_take_range(CrdModel *model, CrdWrittenRange *range);
bool crd_edit_street(CrdModel *model, CrdStreet street, GError **error);
/* `dropped` gets the known cards that the deck does not have. */
bool crd_edit_deck(CrdModel *model, CrdDeck deck, CrdCardSet *dropped, GError **error);

/* Of an action whose target is a chart and a key. */
CrdMarkId crd_mark_of_target(GVariant *target);
/* What the mark stands for in the report on show. */
CrdSubject crd_view_subject(CrdModel *model, const CrdMarkId *mark);
/* Reveals a hidden mark, or opens one of the working. False for any other. */
bool crd_view_open_mark(CrdModel *model, const CrdMarkId *mark);
/* Selects the mark or drops it, unless its page has another use for a press. */
void crd_view_press_mark(CrdModel *model, const CrdMarkId *mark);
void crd_view_select_mark(CrdModel *model, const CrdMarkId *mark, bool selected);

void crd_view_show_page(CrdModel *model, CrdPage page);
/* An empty mark is none. */
void crd_view_point_at(CrdModel *model, const CrdMarkId *mark);
void crd_view_show_solo(CrdModel *model, const char *chart);
void crd_view_show_cards(CrdModel *model, const CrdMarkId *mark);
void crd_view_show_working(CrdModel *model, const CrdMarkId *mark);
/* Leaves a chart that fills the window, or else drops the selection. False if there is neither. */
bool crd_view_go_back(CrdModel *model);
