#include "app/preset_news.h"

/* A topic is a play_mode, or this one after them. */
enum {
    OTHER_SETTINGS = MODE_RAIL
};

static void note_topic(void *changed, const char *key, const char *before, const char *after)
{
    (void)before, (void)after;
    unsigned camera = game_camera_of_key(key);
    *(unsigned *)changed |= camera ? camera : MODE_BIT(OTHER_SETTINGS);
}

static void add_topics(vt_buffer *news, unsigned left)
{
    const char *joint = "";
    for (int topic = 0; topic <= OTHER_SETTINGS; topic++) {
        if (!(left & MODE_BIT(topic)))
            continue;
        vt_buffer_printf(news, "%s%s", joint,
                         topic == OTHER_SETTINGS ? "general settings" : play_modes[topic].topic);
        left &= ~MODE_BIT(topic);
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
    if (changed && !(changed & MODE_BIT(playing)))
        vt_buffer_printf(news, ", but not %s", play_modes[playing].topic);
    vt_buffer_add(news, ".");
}
