#include "app/preset_news.h"

#include <string.h>

/* The first three follow play_mode. */
enum {
    OTHER_SETTINGS = MODE_HERO + 1,
    TOPIC_COUNT
};

static const struct {
    const char *words;
    const char *sections[5];
} topics[TOPIC_COUNT] = {
    [MODE_TOPDOWN] = {"the top-down camera", {"topdown", "boundary", "occlusion", "bookmark"}},
    [MODE_CHASE] = {"the car's camera", {"chase"}},
    [MODE_HERO] = {"the hero's camera", {"rig"}},
    [OTHER_SETTINGS] = {"general settings"},
};

static void note_topic(void *changed, const char *key, const char *before, const char *after)
{
    (void)before, (void)after;
    vt_span section = {key, strcspn(key, ".")};
    int topic = 0;
    while (topic < OTHER_SETTINGS && vt_span_choice(section, topics[topic].sections) < 0)
        topic++;
    *(unsigned *)changed |= 1U << topic;
}

static void add_topics(vt_buffer *news, unsigned left)
{
    const char *joint = "";
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (!(left & 1U << topic))
            continue;
        vt_buffer_printf(news, "%s%s", joint, topics[topic].words);
        left &= ~(1U << topic);
        joint = left & (left - 1) ? ", " : " and ";
    }
}

void preset_news_add(vt_buffer *news, const vt_settings *before, const vt_settings *after,
                     play_mode playing)
{
    unsigned changed = 0;
    vt_settings_diff(before, after, note_topic, &changed);
    vt_buffer_add(news, changed ? "It changed " : "It changed nothing");
    add_topics(news, changed);
    if (changed && !(changed & 1U << playing))
        vt_buffer_printf(news, ", but not %s", topics[playing].words);
    vt_buffer_add(news, ".");
}
