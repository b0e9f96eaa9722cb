/* What chips and their choices say. The chips of a test read as a sentence. */
#pragma once

#include "core/event.h"
#include "words/numbers.h"

/* Whom a test is about: a seat, CRD_ANYONE or this. */
enum { CRD_THE_BOARD = CRD_ANYONE - 1 };

int crd_who_of(const CrdTest *test);
int crd_who_of_key(const CrdKey *key);

CrdFigure crd_who_words(int who, const CrdScenario *scenario);
/* These two take what crd_test_as_card_count gives. */
CrdFigure crd_verb_words(const CrdTest *test, const CrdScenario *scenario);
CrdFigure crd_what_words(const CrdTest *test, const CrdScenario *scenario);
CrdFigure crd_cards_words(CrdCardSet cards);
CrdFigure crd_street_words(CrdStreet street);
const char *crd_joiner_words(CrdTestKind chain);
CrdFigure crd_key_words(const CrdKey *key, const CrdScenario *scenario);
