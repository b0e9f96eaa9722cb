/* What a user does to the window. GTK 4 cannot make events, so each gesture goes to the signal or
 * the shortcut that the event would reach. Each ends with the window settled. */
#pragma once

#include "fixture.h"

/* A button, a menu button, a menu item, a row of a list or a mark. */
void press_widget(Fixture *fixture, GtkWidget *widget);
void press(Fixture *fixture, const char *name);
void press_mark(Fixture *fixture, const char *chart, const char *key);
void press_secondary(Fixture *fixture, const char *name);
void choose(Fixture *fixture, const char *menu, const char *item);

/* Adds to the entry's text, a character at a time. */
void type_into(Fixture *fixture, const char *entry, const char *text);
void erase(Fixture *fixture, const char *entry, int n_characters);
/* The same for the cards of "Board", "Dead" or the seat in the slots, in their popover. */
void type_cards(Fixture *fixture, const char *role, const char *text);
/* Presses cards of the deck, which are written as "AsKh", in that order. */
void pick_cards(Fixture *fixture, const char *cards);

/* A key such as "Down" or "<Control>f", sent to the focus. Something must handle it. */
void press_key(Fixture *fixture, const char *accelerator);
GtkWidget *focus_of(Fixture *fixture);
/* A reference to its first of this type. It must have one. */
GObject *controller_of(GtkWidget *widget, GType type);
