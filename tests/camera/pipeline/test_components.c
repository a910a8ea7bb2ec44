/* A user's own cameras and modifiers, in a game with Y up and metres. */
#include "driven.h"

typedef struct drone {
    float height; /* m */
} drone;

static const vt_setting drone_rows[] = {
    {VT_NUMBER(drone, height), "10", VT_RANGE(0, 100), .help = "How high it flies."}};
static const vt_table drone_table = {"drone", "Drone", VT_ROWS(drone, drone_rows)};
static const vt_table more_drones_table = {"drone.*", "Drone", VT_ROWS(drone, drone_rows)};

static vt_status configure_drone(void *state, const vt_component_setup *setup, vt_error *error)
{
    (void)error;
    *(drone *)state = *(const drone *)vt_settings_values(setup->settings, setup->section);
    return VT_OK;
}

static void update_drone(void *state, const vt_component_input *input, vt_component_output *output)
{
    output->view.position = input->frame->subject.position;
    output->view.position.y += ((drone *)state)->height;
    output->view.yaw = input->frame->subject.heading;
}

static void lift(void *state, const vt_component_input *input, vt_component_output *output)
{
    (void)state, (void)input;
    output->view.position.y += 1;
}

static void twice(void *state, const vt_component_input *input, vt_component_output *output)
{
    (void)state, (void)input;
    output->view.position.y *= 2;
}

static void spoil(void *state, const vt_component_input *input, vt_component_output *output)
{
    (void)state, (void)input;
    output->view.pitch = NAN;
}

static const vt_component_type drone_type = {
    sizeof drone_type,
    "drone",
    .tables = (const vt_table *const[]){&drone_table, &more_drones_table, NULL},
    .instances = &more_drones_table,
    .state_size = sizeof(drone),
    .configure = configure_drone,
    .update = update_drone};
static const vt_component_type lift_type = {sizeof lift_type, "lift", 150, .update = lift};
static const vt_component_type twice_type = {sizeof twice_type, "twice", 250, .update = twice};
static const vt_component_type spoil_type = {sizeof spoil_type, "spoil", 260, .update = spoil};

static vt_pipeline_desc desc_with(const vt_component_type *const *types, size_t count)
{
    vt_pipeline_desc desc = default_desc();
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.types = types;
    desc.type_count = count;
    desc.camera = "drone";
    return desc;
}

TEST(a_preset_tunes_chooses_and_blends_a_users_camera)
{
    driven test = open_with(desc_with(&(const vt_component_type *){&drone_type}, 1),
                            "[drone]\nheight = 20\n[drone.low]\nheight = 4\n"
                            "[rule.r]\nwhen = crouch\nmode = low\n"
                            "[blend.drone.low]\nblend_time = 1\nblend_curve = linear\n");
    test.frame.subject = (vt_subject){{1, 2, 3}, .heading = 30};
    step(&test);
    assert_vec3_near(test.result.pose.position, 1, 22, 3, 1e-5);
    assert_near(test.result.view.yaw, 30, 1e-4);
    test.frame.crouching = true;
    run(&test, 0.25f);
    assert_string_equal(test.result.type, "drone");
    assert_string_equal(test.result.camera, "low");
    assert_near(test.result.pose.position.y, 22 - 16 * 0.25, 1e-3);
    assert_near(((drone *)vt_pipeline_state(test.pipeline, "low"))->height, 4, 0);
    vt_pipeline_destroy(test.pipeline);
}

TEST(modifiers_run_in_order_and_one_that_breaks_the_view_is_ignored)
{
    const vt_component_type *types[] = {&spoil_type, &twice_type, &drone_type, &lift_type};
    driven test = open_with(desc_with(types, 4), "");
    step(&test);
    assert_near(test.result.aim.position.y, 11, 1e-4);
    assert_near(test.result.view.position.y, 22, 1e-4);
    assert_near(test.result.view.pitch, 0, 0);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_type_that_cannot_be_used_is_refused_with_the_reason)
{
    vt_component_type named_alike = drone_type;
    named_alike.name = "Chase";
    vt_component_type no_update = {sizeof no_update, "idle"};
    const vt_component_type *types[] = {&named_alike, &no_update, &lift_type};
    const char *causes[] = {"already a camera", "an update function", "no camera called 'drone'"};
    for (size_t i = 0; i < 3; i++) {
        vt_error error;
        vt_pipeline_desc desc = desc_with(&types[i], 1);
        assert_null(vt_pipeline_create(&desc, &error));
        assert_contains(error.message, causes[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preset_tunes_chooses_and_blends_a_users_camera),
        cmocka_unit_test(modifiers_run_in_order_and_one_that_breaks_the_view_is_ignored),
        cmocka_unit_test(a_type_that_cannot_be_used_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
