/* A whole camera in a game with Y up and metres. Usage: pipeline [PRESET] */
#include <vantage/pipeline.h>

#include <stdio.h>

/* Ask your physics here. This world is only the ground, at a height of 0. */
static size_t sweep(void *world, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    (void)world;
    float above = ball->from.y - ball->radius;
    float drop = ball->from.y - ball->to.y;
    if (capacity == 0 || above < 0 || drop <= above)
        return 0;
    vt_hit ground = {VT_GROUND_ID, above / drop, {0, 1, 0}, false};
    hits[0] = ground;
    return 1;
}

int main(int argc, char **argv)
{
    vt_error error;
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.scene.sweep = sweep;
    vt_pipeline *camera = vt_pipeline_create(&desc, &error);
    if (!camera || (argc > 1 && vt_pipeline_load(camera, argv[1], &error) != VT_OK)) {
        fprintf(stderr, "%s\n", error.message);
        vt_pipeline_destroy(camera);
        return 1;
    }

    vt_frame frame;
    vt_result result;
    vt_frame_init(&frame, sizeof frame);
    vt_result_init(&result, sizeof result);
    for (int tick = 1; tick <= 180; tick++) {
        frame.dt = 1.0f / 60;
        frame.subject.velocity.z = -4; /* the hero runs north, */
        frame.subject.position.z -= 4 * frame.dt;
        frame.look.stick.x = 0.25f; /* the player looks round, */
        frame.aiming = tick > 120;  /* and then aims */
        vt_pipeline_update(camera, &frame, &result);

        vt_vec3 eye = result.pose.position; /* draw with it and result.pose.rotation */
        if (tick % 60 == 0)
            printf("eye at %.2f %.2f %.2f\n", (double)eye.x, (double)eye.y, (double)eye.z);
    }
    vt_pipeline_destroy(camera);
    return 0;
}
