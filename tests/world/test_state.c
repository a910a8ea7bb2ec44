#include "fixture.h"

static void assert_same_bodies(const world *sim, const world *other)
{
    size_t count = 0;
    size_t other_count = 0;
    const body *bodies = world_bodies(sim, &count);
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

/* The demo with a jostling crowd, a car going round and round in it, a gliding hero, and a
 * raft that turns through them all. */
static fixture open_busy_world(void)
{
    fixture setup = open_demo();
    world *sim = setup.sim;
    assert_true(world_crowd(sim, 120, NULL));
    world_drive(sim, spawn(sim, BODY_CAR, "rogue", 0, 900), (car_controls){0.7f, 1.0f / 3, false});
    world_steer(sim, id_of(sim, "hero"), (hero_controls){.move = {0.3f, 0.9f}, .jump = true});
    assert_true(world_glide(sim, spawn(sim, BODY_HERO, "ghost", 0, 0), (vt_vec3){1.2345f, 300, 0},
                            17, NULL));
    vt_id raft = add_box(sim, "raft", (vt_vec3){0, 0, -240}, (vt_vec3){700, 500, 25});
    assert_true(world_glide(sim, raft, (vt_vec3){60, 0, 9}, 25, NULL));
    run(sim, 3);
    return setup;
}

TEST(a_copy_taken_at_a_checkpoint_runs_on_exactly)
{
    fixture setup = open_busy_world();
    fixture copy = open_world(FIELD "[body.other]\n");
    add_box(copy.sim, "clutter", (vt_vec3){0}, (vt_vec3){900, 900, 900});
    run(copy.sim, 0.5f);
    world_advance(setup.sim, STEP / 3);
    world_checkpoint(setup.sim);
    assert_true(world_copy(copy.sim, setup.sim));
    assert_ptr_equal(world_map(copy.sim), setup.level);
    run(setup.sim, 8);
    run(copy.sim, 8);
    assert_same_bodies(setup.sim, copy.sim);
    close_world(&copy);
    close_world(&setup);
}

TEST(the_frame_rate_does_not_change_the_bodies)
{
    static const int rates[] = {1, 30, 144};
    fixture reference = open_busy_world();
    run(reference.sim, 3);
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        fixture setup = open_busy_world();
        for (int frame = 1; frame <= 3 * rates[i]; frame++) {
            world_advance(setup.sim, WORLD_TICKS_PER_SECOND / rates[i]);
            world_advance(setup.sim, 0);
            if (frame % rates[i] == 0)
                world_checkpoint(setup.sim);
        }
        assert_same_bodies(reference.sim, setup.sim);
        close_world(&setup);
    }
    close_world(&reference);
}

static void repeat_change(void *context, const world_edit *change)
{
    world *sim = context;
    vt_id id = world_find(sim, change->name);
    switch (change->kind) {
    case EDIT_REMOVE:
        assert_true(world_remove(sim, id, NULL));
        break;
    case EDIT_SPAWN:
        spawn(sim, change->body_kind, change->name, change->position.x, change->position.y);
        break;
    case EDIT_BOX:
        assert_true(
            world_box(sim, change->name, change->position, change->size, change->channels, NULL));
        break;
    case EDIT_PLACE:
        assert_true(world_place(sim, id, change->position, change->value, NULL));
        break;
    case EDIT_GLIDE:
        assert_true(world_glide(sim, id, change->position, change->value, NULL));
        break;
    case EDIT_TRACK:
        assert_true(world_track(sim, id, change->value, NULL));
        break;
    case EDIT_PRIORITY:
        assert_true(world_prioritise(sim, id, change->value, NULL));
        break;
    }
}

static void edit_the_world(world *sim)
{
    vt_id box = add_box(sim, "box", (vt_vec3){0}, (vt_vec3){100, 900, 300});
    assert_true(world_place(sim, box, (vt_vec3){200, 0, -250}, 30, NULL));
    assert_true(world_place(sim, id_of(sim, "wall"), (vt_vec3){0, -900, -200}, 10, NULL));
    assert_true(world_remove(sim, id_of(sim, "market"), NULL));
    assert_true(world_remove(sim, id_of(sim, "squad"), NULL));
    assert_true(world_remove(sim, id_of(sim, "crowd7"), NULL));
    assert_true(world_track(sim, id_of(sim, "squad_2"), 0, NULL));
    assert_true(world_prioritise(sim, spawn(sim, BODY_TARGET, "market", 5, 5), 3, NULL));
}

TEST(its_description_and_states_rebuild_the_world_exactly)
{
    fixture setup = open_busy_world();
    edit_the_world(setup.sim);
    run(setup.sim, 2);
    fixture fresh = open_demo();
    world_describe(setup.sim, repeat_change, fresh.sim);
    size_t count = 0;
    body_state time = world_body_state(setup.sim, id_of(setup.sim, "raft"));
    assert_true(world_adopt(fresh.sim, id_of(fresh.sim, "raft"), &time, NULL, NULL));
    const body *bodies = world_bodies(setup.sim, &count);
    for (size_t i = 0; i < count; i++) {
        body_state numbers = world_body_state(setup.sim, bodies[i].id);
        assert_true(world_adopt(fresh.sim, id_of(fresh.sim, bodies[i].name), &numbers, NULL, NULL));
    }
    assert_same_bodies(setup.sim, fresh.sim);
    run(setup.sim, 6);
    run(fresh.sim, 6);
    assert_same_bodies(setup.sim, fresh.sim);
    close_world(&fresh);
    close_world(&setup);
}

TEST(adopting_reports_drift_and_refuses_impossible_numbers)
{
    fixture setup = open_world(FIELD "[body.unit]\n");
    body_state numbers = {2, {3, 4}};
    float drift = 0;
    assert_true(world_adopt(setup.sim, 1, &numbers, &drift, NULL));
    assert_near(drift, 5, 1e-6);

    static const body_state bad[] = {{1, {NAN}},          {4, {[3] = 500}}, {11, {[10] = 3}},
                                     {11, {[10] = 0.5f}}, {21, {[20] = 1}}, {25, {0}}};
    for (size_t i = 0; i < VT_COUNT_OF(bad); i++) {
        vt_error error;
        assert_false(world_adopt(setup.sim, 1, &bad[i], NULL, &error));
        assert_contains(error.message, "state");
    }
    assert_vec3_near(pose_of(setup.sim, 1).position, 3, 4, 0, 0);
    close_world(&setup);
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

static void apply_random_control(world *sim, vt_id id, uint64_t *random)
{
    vt_vec3 v = {random_between(random, -1, 1), random_between(random, -1, 1),
                 random_between(random, -1, 1)};
    float choice = random_between(random, 0, 1);
    world_drive(sim, id, (car_controls){v.x, v.y, v.z > 0});
    world_steer(sim, id,
                (hero_controls){v3_planar(v), v.x > 0, v.y > 0, v.z > 0, choice > 0.5f, 999 * v.z});
    world_order(sim, id, v2_scale(v3_planar(v), 9000));
    if (choice < 0.1f)
        assert_true(world_place(sim, id, v3_scale(v, 3000), 0, NULL));
    else if (choice < 0.2f)
        assert_true(world_glide(sim, id, v3_scale(v, 1e6f), 1e5f * v.x, NULL));
    else if (choice < 0.4f)
        world_respawn(sim, id);
    else
        assert_true(world_release(sim, id, NULL));
}

TEST(any_settings_and_controls_leave_a_state_that_can_be_recorded)
{
    fixture setup = open_demo();
    uint64_t random = 11;
    size_t count = 0;
    const body *bodies = world_bodies(setup.sim, &count);
    for (int round = 0; round < 150; round++) {
        world_settings settings;
        randomise(&unit_table, &settings.unit, &random);
        randomise(&car_table, &settings.car, &random);
        randomise(&hero_table, &settings.hero, &random);
        world_configure(setup.sim, &settings);
        for (size_t i = 0; i < count; i++)
            apply_random_control(setup.sim, bodies[i].id, &random);
        world_advance(setup.sim, (int64_t)random_between(&random, 1, 60 * (float)STEP));
        for (size_t i = 0; i < count; i++) {
            assert_true(v3_is_finite(bodies[i].pose.position) &&
                        v3_is_finite(bodies[i].pose.velocity));
            assert_true(fabsf(bodies[i].pose.heading) <= 180);
            body_state numbers = world_body_state(setup.sim, bodies[i].id);
            assert_true(world_adopt(setup.sim, bodies[i].id, &numbers, NULL, NULL));
        }
    }
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_taken_at_a_checkpoint_runs_on_exactly),
        cmocka_unit_test(the_frame_rate_does_not_change_the_bodies),
        cmocka_unit_test(its_description_and_states_rebuild_the_world_exactly),
        cmocka_unit_test(adopting_reports_drift_and_refuses_impossible_numbers),
        cmocka_unit_test(any_settings_and_controls_leave_a_state_that_can_be_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
