/* The pipeline's scripted camera "rail", which plays any one [rail.NAME]. */
#include "camera/cameras/rail/state.h"

#include "camera/pipeline/library_types.h"

enum {
    RAIL_PRIORITY = 10 /* above the cameras that are played */
};

static void init(void *state, void *context)
{
    (void)context;
    vt_rail_init(state);
}

/* A fault is only a warning, since the rail plays on as it was. */
static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    setup->mode->priority = RAIL_PRIORITY;
    if (setup->variant[0])
        vt_rail_load(state, setup->settings, setup->variant, error);
    return VT_OK;
}

static vt_status select_rail(void *state, const vt_settings *settings, const char *name,
                             vt_error *error)
{
    return vt_rail_load(state, settings, name, error);
}

static void write_output(const vt_rail *rail, vt_component_output *output)
{
    vt_rail_report report = vt_rail_get_report(rail);
    output->view = rail->view;
    output->pivot = report.look_at;
    output->finished = report.finished;
    output->endless = !vt_rail_has_end(rail);
    output->collision = false;
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    vt_rail_update(state, &(vt_rail_input){input->frame->subject}, input->frame->dt);
    write_output(state, output);
}

static void snap(void *state, const vt_component_input *input, vt_snap_reason reason,
                 vt_component_output *output)
{
    if (reason == VT_SNAP_START)
        vt_rail_restart(state, &(vt_rail_input){input->frame->subject});
    write_output(state, output);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    vt_rail_shift_origin(state, offset);
}

const vt_component_type vt_rail_type = {
    .size = sizeof vt_rail_type,
    .name = "rail",
    .flags = VT_SCRIPTED,
    .reads = (const char *const[]){"rail", NULL},
    .variants = &vt_rail_table,
    .state_size = sizeof(vt_rail),
    .init = init,
    .configure = configure,
    .update = update,
    .snap = snap,
    .shift_origin = shift_origin,
    .select = select_rail,
};
