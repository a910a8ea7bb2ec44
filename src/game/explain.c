#include "game/explain.h"

typedef struct passage {
    const char *title, *text;
} passage;

void explain(game *self, player *who, const char *title, const char *text)
{
    explanation *shown = &who->explanation;
    if (!self->now.started)
        return;
    shown->replaced = shown->text[0] != '\0';
    shown->age = 0;
    vt_text_copy(shown->title, sizeof shown->title, title);
    vt_text_copy(shown->text, sizeof shown->text, text);
    self->now.coming_cues |= CUE_HINT_IN;
}

void explain_mode(game *self, player *who)
{
    explain(self, who, play_modes[who->mode].title, play_modes[who->mode].introduction);
}

void explain_tracking(game *self, player *who, vt_tracking tracking)
{
    static const passage passages[] = {
        [VT_TRACKING_MANUAL] = {"Tracking: Manual", "The camera goes where you move it."},
        [VT_TRACKING_FOLLOW] = {"Tracking: Follow",
                                "The camera follows the middle of the tracked squad. You can still "
                                "turn and zoom."},
        [VT_TRACKING_AUTO_FRAME] = {"Tracking: Auto frame",
                                    "The camera follows the tracked squad, and zooms to keep every "
                                    "one of them in the picture."},
    };
    explain(self, who, passages[tracking].title, passages[tracking].text);
}

void explain_update(game *self, player *who, float dt)
{
    explanation *shown = &who->explanation;
    if (!shown->text[0])
        return;
    shown->age += dt;
    if (shown->age < EXPLANATION_SECONDS)
        return;
    shown->age = EXPLANATION_SECONDS;
    shown->text[0] = '\0';
    self->now.coming_cues |= CUE_HINT_OUT;
}
