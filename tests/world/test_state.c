#include "fixture.h"

static void assert_same_bodies(const world *scene, const world *other)
{
    size_t count = 0;
    size_t other_count = 0;
    const body *bodies = world_bodies(scene, &count);
    const body *others = world_bodies(other, &other_count);
    assert_int_equal(count, other_count);
    for (size_t i = 0; i < count; i++) {
        vt_vec3 at = bodies[i].pose.position;
        assert_string_equal(others[i].name, bodies[i].name);
        assert_vec3_near(others[i].pose.position, at.x, at.y, at.z, 0);
        assert_near(others[i].pose.heading, bodies[i].pose.heading, 0);
        assert_near(others[i].pose.stride, bodies[i].pose.stride, 0);
        assert_near(others[i].weight, bodies[i].weight, 0);
        assert_near(others[i].priority, bodies[i].priority, 0);
    }
}

/* The demo with a jostling crowd, a car going round and round in it, and a gliding hero. */
static fixture open_busy_scene(void)
{
    fixture stage = open_demo();
    world *scene = stage.scene;
    assert_true(world_crowd(scene, 120, NULL));
    world_drive(scene, spawn(scene, BODY_CAR, "rogue", 0, 900),
                (car_controls){0.7f, 1.0f / 3, false});
    world_steer(scene, id_of(scene, "hero"), (hero_controls){.move = {0.3f, 0.9f}, .jump = true});
    assert_true(world_glide(scene, spawn(scene, BODY_HERO, "ghost", 0, 0),
                            (vt_vec3){1.2345f, 300, 0}, 17, NULL));
    run(scene, 3);
    return stage;
}

TEST(a_copy_taken_at_a_checkpoint_runs_on_exactly)
{
    fixture stage = open_busy_scene();
    fixture copy = open_world(FIELD "[body.other]\n");
    add_box(copy.scene, "clutter", (vt_vec3){0}, (vt_vec3){900, 900, 900});
    run(copy.scene, 0.5f);
    world_advance(stage.scene, STEP / 3);
    world_checkpoint(stage.scene);
    assert_true(world_copy(copy.scene, stage.scene));
    assert_ptr_equal(world_map(copy.scene), stage.level);
    run(stage.scene, 8);
    run(copy.scene, 8);
    assert_same_bodies(stage.scene, copy.scene);
    close_world(&copy);
    close_world(&stage);
}

TEST(the_frame_rate_does_not_change_the_bodies)
{
    static const int rates[] = {1, 30, 144};
    fixture reference = open_busy_scene();
    run(reference.scene, 3);
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        fixture stage = open_busy_scene();
        for (int frame = 1; frame <= 3 * rates[i]; frame++) {
            world_advance(stage.scene, WORLD_TICKS_PER_SECOND / rates[i]);
            world_advance(stage.scene, 0);
            if (frame % rates[i] == 0)
                world_checkpoint(stage.scene);
        }
        assert_same_bodies(reference.scene, stage.scene);
        close_world(&stage);
    }
    close_world(&reference);
}

static void repeat_change(void *context, const world_edit *change)
{
    world *scene = context;
    vt_id id = world_find(scene, change->name);
    switch (change->kind) {
    case EDIT_REMOVE:
        assert_true(world_remove(scene, id, NULL));
        break;
    case EDIT_SPAWN:
        spawn(scene, change->body_kind, change->name, change->position.x, change->position.y);
        break;
    case EDIT_BOX:
        assert_true(
            world_box(scene, change->name, change->position, change->size, change->channels, NULL));
        break;
    case EDIT_PLACE:
        assert_true(world_place(scene, id, change->position, change->value, NULL));
        break;
    case EDIT_TRACK:
        assert_true(world_track(scene, id, change->value, NULL));
        break;
    case EDIT_PRIORITY:
        assert_true(world_prioritise(scene, id, change->value, NULL));
        break;
    }
}

static void change_the_stage(world *scene)
{
    vt_id box = add_box(scene, "box", (vt_vec3){0}, (vt_vec3){100, 900, 300});
    assert_true(world_place(scene, box, (vt_vec3){200, 0, -250}, 30, NULL));
    assert_true(world_place(scene, id_of(scene, "wall"), (vt_vec3){0, -900, -200}, 10, NULL));
    assert_true(world_remove(scene, id_of(scene, "market"), NULL));
    assert_true(world_remove(scene, id_of(scene, "squad"), NULL));
    assert_true(world_remove(scene, id_of(scene, "crowd7"), NULL));
    assert_true(world_track(scene, id_of(scene, "squad_2"), 0, NULL));
    assert_true(world_prioritise(scene, spawn(scene, BODY_TARGET, "market", 5, 5), 3, NULL));
}

TEST(its_description_and_states_rebuild_the_scene_exactly)
{
    fixture stage = open_busy_scene();
    change_the_stage(stage.scene);
    run(stage.scene, 2);
    fixture fresh = open_demo();
    world_describe(stage.scene, repeat_change, fresh.scene);
    size_t count = 0;
    const body *bodies = world_bodies(stage.scene, &count);
    for (size_t i = 0; i < count; i++) {
        body_state numbers = world_body_state(stage.scene, bodies[i].id);
        assert_true(
            world_adopt(fresh.scene, id_of(fresh.scene, bodies[i].name), &numbers, NULL, NULL));
    }
    assert_same_bodies(stage.scene, fresh.scene);
    run(stage.scene, 6);
    run(fresh.scene, 6);
    assert_same_bodies(stage.scene, fresh.scene);
    close_world(&fresh);
    close_world(&stage);
}

TEST(adopting_reports_drift_and_refuses_impossible_numbers)
{
    fixture stage = open_world(FIELD "[body.unit]\n");
    body_state numbers = {2, {3, 4}};
    float drift = 0;
    assert_true(world_adopt(stage.scene, 1, &numbers, &drift, NULL));
    assert_near(drift, 5, 1e-6);

    static const body_state bad[] = {{1, {NAN}},          {4, {[3] = 500}}, {11, {[10] = 3}},
                                     {11, {[10] = 0.5f}}, {21, {[20] = 1}}, {25, {0}}};
    for (size_t i = 0; i < VT_COUNT_OF(bad); i++) {
        vt_error error;
        assert_false(world_adopt(stage.scene, 1, &bad[i], NULL, &error));
        assert_contains(error.message, "state");
    }
    assert_vec3_near(pose_of(stage.scene, 1).position, 3, 4, 0, 0);
    close_world(&stage);
}

static void randomise(const vt_table *table, void *values, uint64_t *random)
{
    for (size_t i = 0; i < table->row_count; i++) {
        const vt_setting *row = &table->rows[i];
        /* A third of the values fall on each end of the range. */
        float share = glm_clamp_zo(random_between(random, -1, 2));
        *(float *)(void *)((char *)values + row->offset) = glm_lerp(row->min, row->max, share);
    }
}

static void meddle(world *scene, vt_id id, uint64_t *random)
{
    vt_vec3 v = {random_between(random, -1, 1), random_between(random, -1, 1),
                 random_between(random, -1, 1)};
    float choice = random_between(random, 0, 1);
    world_drive(scene, id, (car_controls){v.x, v.y, v.z > 0});
    world_steer(scene, id,
                (hero_controls){v3_planar(v), v.x > 0, v.y > 0, v.z > 0, choice > 0.5f, 999 * v.z});
    world_order(scene, id, v2_scale(v3_planar(v), 9000));
    if (choice < 0.1f)
        assert_true(world_place(scene, id, v3_scale(v, 3000), 0, NULL));
    else if (choice < 0.2f)
        assert_true(world_glide(scene, id, v3_scale(v, 1e6f), 1e5f * v.x, NULL));
    else if (choice < 0.4f)
        world_respawn(scene, id);
    else
        assert_true(world_release(scene, id, NULL));
}

TEST(any_settings_and_controls_leave_a_state_that_can_be_recorded)
{
    fixture stage = open_demo();
    uint64_t random = 11;
    size_t count = 0;
    const body *bodies = world_bodies(stage.scene, &count);
    for (int round = 0; round < 150; round++) {
        world_settings settings;
        randomise(&unit_table, &settings.unit, &random);
        randomise(&car_table, &settings.car, &random);
        randomise(&hero_table, &settings.hero, &random);
        world_configure(stage.scene, &settings);
        for (size_t i = 0; i < count; i++)
            meddle(stage.scene, bodies[i].id, &random);
        world_advance(stage.scene, (int64_t)random_between(&random, 1, 60 * (float)STEP));
        for (size_t i = 0; i < count; i++) {
            assert_true(v3_is_finite(bodies[i].pose.position) &&
                        v3_is_finite(bodies[i].pose.velocity));
            assert_true(fabsf(bodies[i].pose.heading) <= 180);
            body_state numbers = world_body_state(stage.scene, bodies[i].id);
            assert_true(world_adopt(stage.scene, bodies[i].id, &numbers, NULL, NULL));
        }
    }
    close_world(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_taken_at_a_checkpoint_runs_on_exactly),
        cmocka_unit_test(the_frame_rate_does_not_change_the_bodies),
        cmocka_unit_test(its_description_and_states_rebuild_the_scene_exactly),
        cmocka_unit_test(adopting_reports_drift_and_refuses_impossible_numbers),
        cmocka_unit_test(any_settings_and_controls_leave_a_state_that_can_be_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
