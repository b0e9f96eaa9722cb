#include "teach/topics.h"

#include "notation/text.h"

#include <glib/gi18n.h>

static const CrdTopicInfo infos[CRD_N_TOPICS] = {
    [CRD_TOPIC_CHOOSING] = {"choosing", N_("Choosing and ordering"), false},
    [CRD_TOPIC_KINDS] = {"kinds", N_("Cards of some kinds"), false},
    [CRD_TOPIC_AT_LEAST] = {"at-least", N_("At least one"), false},
    [CRD_TOPIC_OR] = {"or", N_("One or the other"), false},
    [CRD_TOPIC_GIVEN] = {"given", N_("Conditional chances"), false},
    [CRD_TOPIC_STREETS] = {"streets", N_("Street by street"), false},
    [CRD_TOPIC_FIVE_CARDS] = {"five-cards", N_("Hands of five cards"), false},
    [CRD_TOPIC_COMBOS] = {"combos", N_("Counting combos"), true},
    [CRD_TOPIC_OUTS] = {"outs", N_("Counting outs"), true},
    [CRD_TOPIC_EQUITY] = {"equity", N_("Guessing equity"), true},
};

const CrdTopicInfo *crd_topic_info(CrdTopic topic)
{
    return &infos[topic];
}

bool crd_read_topics(const char *text, CrdTopicSet *topics, GError **error)
{
    const char *names[CRD_N_TOPICS + 2] = {[CRD_N_TOPICS] = CRD_MIXED_TOPICS};
    CrdTopicSet mixed = 0;
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        names[topic] = infos[topic].name;
        mixed |= infos[topic].for_players ? 0 : 1U << topic;
    }
    g_auto(GStrv) words = g_strsplit(*text ? text : " ", ",", -1);
    *topics = 0;
    for (char **word = words; *word; word++) {
        unsigned index = 0;
        if (!crd_text_choose(g_strstrip(*word), names, &index, error))
            return false;
        *topics |= index == CRD_N_TOPICS ? mixed : 1U << index;
    }
    return true;
}

char *crd_write_topics(CrdTopicSet topics)
{
    GString *text = g_string_new(NULL);
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        if (topics >> topic & 1)
            g_string_append_printf(text, "%s%s", text->len > 0 ? "," : "", infos[topic].name);
    }
    return g_string_free(text, FALSE);
}

const char *crd_topics_title(CrdTopicSet topics)
{
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        if (topics == 1U << topic)
            return _(infos[topic].title);
    }
    return _("Mixed exercises");
}
