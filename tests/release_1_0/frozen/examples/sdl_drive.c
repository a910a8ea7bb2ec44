/* A tuned chase camera in a plain SDL2 program: sdl_drive [PRESET]. WASD drives, a drag looks.
 * The world is a grid and one dome, which the program's own sweep tells the camera about. */
#include <vantage/vantage.h>

#include <SDL.h>
#include <math.h>
#include <stdio.h>

static const vt_viewport screen = {0, 0, 1280, 720};
static const float degree = 0.01745329f;

typedef struct ball {
    vt_vec3 centre;
    float radius;
} ball;

/* A sphere meets a ball where its centre's line meets a ball of both radii. */
static size_t sweep_ball(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const ball *solid = context;
    vt_vec3 from = sweep->from;
    vt_vec3 p = {from.x - solid->centre.x, from.y - solid->centre.y, from.z - solid->centre.z};
    vt_vec3 d = {sweep->to.x - from.x, sweep->to.y - from.y, sweep->to.z - from.z};
    float r = solid->radius + sweep->radius;
    float a = d.x * d.x + d.y * d.y + d.z * d.z;
    float b = p.x * d.x + p.y * d.y + p.z * d.z;
    float c = p.x * p.x + p.y * p.y + p.z * p.z - r * r;
    float t = c < 0 ? 0 : (-b - sqrtf(b * b - a * c)) / a; /* not a number on a miss */
    if (capacity == 0 || !(t >= 0 && t <= 1))
        return 0;
    hits[0] = (vt_hit){.id = 1, .fraction = t, .started_inside = c < 0};
    hits[0].normal = (vt_vec3){(p.x + d.x * t) / r, (p.y + d.y * t) / r, (p.z + d.z * t) / r};
    return 1;
}

static void drive(vt_subject *car, float dt)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    float speed = 1200.0f * (float)(keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]);
    car->heading += speed / 12 * (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]) * dt;
    car->velocity.x = speed * sinf(car->heading * degree);
    car->velocity.y = speed * cosf(car->heading * degree);
    car->position.x += car->velocity.x * dt;
    car->position.y += car->velocity.y * dt;
}

/* A level ring of `sides` edges, with a corner at `heading`. */
static void ring(SDL_Renderer *out, vt_view view, ball circle, int sides, float heading)
{
    vt_vec2 last = {0};
    bool last_seen = false;
    for (int i = 0; i <= sides; i++) {
        float angle = (heading + 360.0f * (float)i / (float)sides) * degree;
        vt_vec3 point = {circle.centre.x + circle.radius * sinf(angle),
                         circle.centre.y + circle.radius * cosf(angle), circle.centre.z};
        vt_vec2 pixel = {0};
        bool seen = vt_view_project_pixel(&view, screen, point, &pixel) &&
                    fabsf(pixel.x) + fabsf(pixel.y) < 1e4f;
        if (seen && last_seen)
            SDL_RenderDrawLineF(out, last.x, last.y, pixel.x, pixel.y);
        last = pixel;
        last_seen = seen;
    }
}

static void draw(SDL_Renderer *out, vt_view view, const vt_subject *car, ball dome)
{
    SDL_SetRenderDrawColor(out, 18, 22, 32, 255);
    SDL_RenderClear(out);
    SDL_SetRenderDrawColor(out, 80, 110, 140, 255);
    for (int y = -12; y <= 12; y++)
        for (int x = -12; x <= 12; x++)
            ring(out, view, (ball){{(float)x * 500, (float)y * 500, 0}, 60}, 4, 45);
    SDL_SetRenderDrawColor(out, 250, 190, 80, 255);
    for (int level = 0; level < 10; level++) {
        float rise = (float)level * 9 * degree;
        vt_vec3 centre = {dome.centre.x, dome.centre.y, dome.radius * sinf(rise)};
        ring(out, view, (ball){centre, dome.radius * cosf(rise)}, 32, 0);
    }
    ring(out, view, (ball){car->position, 110}, 3, car->heading);
    SDL_RenderPresent(out);
}

static void play(SDL_Renderer *out, vt_chase *camera)
{
    ball dome = {{700, 2000, 0}, 500};
    vt_scene scene = {.context = &dome, .sweep = sweep_ball};
    vt_chase_input input = vt_chase_input_defaults();
    Uint64 before = SDL_GetPerformanceCounter();
    while (!SDL_QuitRequested()) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT); /* the devices are polled instead */
        Uint64 now = SDL_GetPerformanceCounter();
        float dt = (float)(now - before) / (float)SDL_GetPerformanceFrequency();
        before = now;
        int x = 0;
        int y = 0;
        bool dragging = SDL_GetRelativeMouseState(&x, &y) != 0;
        input.look_pixels = dragging ? (vt_vec2){(float)x, (float)-y} : (vt_vec2){0};
        drive(&input.subject, dt);
        vt_chase_update(camera, &input, &scene, dt);
        draw(out, vt_chase_view(camera), &input.subject, dome);
    }
}

int main(int argc, char **argv)
{
    vt_settings *settings = vt_settings_create();
    vt_chase *camera = vt_chase_create();
    vt_error error;
    bool tuned = (argc < 2 || vt_settings_load(settings, argv[1], &error) == VT_OK) &&
                 vt_chase_configure(camera, vt_settings_values(settings, "chase"), &error) == VT_OK;
    SDL_Window *window = NULL;
    SDL_Renderer *out = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (tuned &&
        SDL_CreateWindowAndRenderer((int)screen.width, (int)screen.height, 0, &window, &out) == 0)
        play(out, camera);
    else
        fprintf(stderr, "%s\n", tuned ? SDL_GetError() : error.message);
    SDL_Quit();
    vt_chase_destroy(camera);
    vt_settings_destroy(settings);
    return out ? 0 : 1;
}
