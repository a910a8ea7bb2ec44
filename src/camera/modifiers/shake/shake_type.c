/* Shake as the pipeline's modifier "shake". */
#include "camera/modifiers/shake/state.h"

#include "camera/pipeline/library_types.h"

typedef struct scaled_shake {
    vt_shake shake; /* first, so that the state is also a vt_shake */
    float scale;
} scaled_shake;

static void init(void *state, void *context)
{
    (void)context;
    vt_shake_init(state);
}

static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    scaled_shake *self = state;
    const vt_director_settings *director = vt_settings_values(setup->settings, "director");
    self->scale = director->shake_scale;
    return vt_shake_configure(&self->shake, vt_settings_values(setup->settings, "shake"), error);
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    scaled_shake *self = state;
    vt_shake_update(&self->shake, input->frame->dt);
    if (!vt_shake_is_still(&self->shake))
        output->view = vt_shake_apply(&self->shake, &output->view, self->scale);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    vt_shake_shift_origin(state, offset);
}

const vt_component_type vt_shake_type = {
    .size = sizeof vt_shake_type,
    .name = "shake",
    .order = VT_ORDER_SHAKE,
    .reads = (const char *const[]){"shake", "director", NULL},
    .state_size = sizeof(scaled_shake),
    .init = init,
    .configure = configure,
    .update = update,
    .shift_origin = shift_origin,
};
