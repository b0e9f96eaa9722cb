/* The topics of the exercises. In the window, "win.exercise" takes a topic's name. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    CRD_TOPIC_CHOOSING,
    CRD_TOPIC_KINDS,
    CRD_TOPIC_AT_LEAST,
    CRD_TOPIC_OR,
    CRD_TOPIC_GIVEN,
    CRD_TOPIC_STREETS,
    CRD_TOPIC_FIVE_CARDS,
    CRD_TOPIC_COMBOS,
    CRD_TOPIC_OUTS,
    CRD_TOPIC_EQUITY,
    CRD_N_TOPICS
} CrdTopic;

/* A bit for each topic. */
typedef unsigned CrdTopicSet;

/* The name of all the topics that are not for players. */
#define CRD_MIXED_TOPICS "mixed"

typedef struct {
    const char *name;
    const char *title; /* to translate */
    bool for_players;  /* it takes some knowledge of poker */
} CrdTopicInfo;

const CrdTopicInfo *crd_topic_info(CrdTopic topic);

/* Names, parted by commas. */
bool crd_read_topics(const char *text, CrdTopicSet *topics, GError **error);
char *crd_write_topics(CrdTopicSet topics);
/* Translated. */
const char *crd_topics_title(CrdTopicSet topics);
