#include "camera/modifiers/shake/state.h"

#include "camera/core/checks.h"
#include "camera/core/object.h"
#include "camera/core/origin.h"

static const float max_impulse_strength = 1000.0f;
static const float max_impulse_delay = 10.0f; /* s */
static const float max_scale = 100.0f;

/* The steady noise's stream. Impulses take the numbers after it. */
static const uint32_t noise_stream = 0;

static uint32_t scramble(uint32_t bits)
{
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return bits ^ (bits >> 16U);
}

/* The slope at a zero crossing: random in size, and against the last one's so that it swings. */
static float slope_at(uint32_t pattern, uint32_t crossing)
{
    float size = 0.25f + 0.75f * (float)(scramble(pattern + crossing) >> 8U) / (float)(1U << 24U);
    return (pattern ^ crossing) & 1U ? size : -size;
}

/* Gradient noise from -1 to 1. It starts at 0, so an impulse begins without a jump. */
static float wave(uint32_t pattern, double swings)
{
    double crossings = fmod(2.0 * swings, 0x1p32);
    uint32_t last = (uint32_t)crossings;
    float t = (float)(crossings - (double)last);
    return 2.0f * glm_lerp(slope_at(pattern, last) * t, slope_at(pattern, last + 1U) * (t - 1.0f),
                           ease_in_out(t));
}

/* Right, up and roll. Their paces differ, or all three would pass through rest together. */
static vt_vec3 sway(const vt_shake *shake, uint32_t stream, double swings)
{
    uint32_t pattern = scramble(scramble((uint32_t)shake->settings.seed) + stream);
    return (vt_vec3){wave(scramble(pattern), swings * 0.79), wave(scramble(pattern + 1U), swings),
                     wave(scramble(pattern + 2U), swings * 0.61)};
}

static float strength_left(const vt_shake_settings *settings, const vt_impulse *impulse)
{
    float life = (float)fmax(0.0, 1.0 - impulse->age / (double)settings->duration);
    return impulse->strength * life * life;
}

static float strength_felt(const vt_shake_settings *settings, const vt_impulse *impulse,
                           vt_vec3 place)
{
    if (impulse->age < 0.0)
        return 0.0f;
    float distance = v3_distance(place, impulse->position);
    float nearness = 1.0f - ramp(distance, settings->full_distance, settings->max_distance);
    return strength_left(settings, impulse) * nearness;
}

vt_view vt_shake_apply(const vt_shake *shake, const vt_view *view, float scale)
{
    if (!vt_view_is_valid(view))
        return vt_view_defaults();
    if (!shake || vt_shake_is_still(shake) || !(scale > 0.0f && scale <= max_scale) ||
        !vt_is_moderate_view(view))
        return *view;

    const vt_shake_settings *settings = &shake->settings;
    float total = settings->noise;
    vt_vec3 sum = {0};
    if (total > 0.0f)
        sum = v3_scale(sway(shake, noise_stream, shake->noise_swings), total);
    for (size_t i = 0; i < shake->count; i++) {
        const vt_impulse *impulse = &shake->impulses[i];
        float strength = strength_felt(settings, impulse, view->position);
        sum = v3_add_scaled(sum, sway(shake, impulse->stream, impulse->swings), strength);
        total += strength;
    }
    if (total > settings->max_strength)
        sum = v3_scale(sum, settings->max_strength / total);

    vt_vec3 amount = v3_scale(sum, scale);
    vt_basis axes = vt_view_basis(view);
    vt_vec3 slide = v3_add_scaled(v3_scale(axes.right, amount.x), axes.up, amount.y);
    vt_view shaken = *view;
    shaken.position = v3_add_scaled(view->position, slide, shake->settings.slide);
    shaken.roll = wrap_degrees(view->roll + amount.z * shake->settings.roll);
    return shaken;
}

float vt_shake_strength_at(const vt_shake *shake, vt_vec3 position)
{
    if (!shake || !vt_is_moderate(position))
        return 0.0f;
    float total = shake->settings.noise;
    for (size_t i = 0; i < shake->count; i++)
        total += strength_felt(&shake->settings, &shake->impulses[i], position);
    return fminf(total, shake->settings.max_strength);
}

static size_t faintest(const vt_shake *shake)
{
    size_t found = 0;
    for (size_t i = 1; i < shake->count; i++)
        if (strength_left(&shake->settings, &shake->impulses[i]) <
            strength_left(&shake->settings, &shake->impulses[found]))
            found = i;
    return found;
}

vt_status vt_shake_add_timed_impulse(vt_shake *shake, vt_vec3 position, float strength, float delay)
{
    if (!shake || !vt_is_moderate(position) || !(fabsf(delay) <= max_impulse_delay) ||
        !(strength >= 0.0f && strength <= max_impulse_strength))
        return VT_INVALID_ARGUMENT;
    if (strength == 0.0f)
        return VT_OK;
    size_t slot = shake->count < VT_MAX_IMPULSES ? shake->count++ : faintest(shake);
    shake->impulses[slot] =
        (vt_impulse){position, strength, ++shake->last_stream, .age = (double)-delay,
                     .swings = (double)(-delay * shake->settings.frequency)};
    return VT_OK;
}

vt_status vt_shake_add_impulse(vt_shake *shake, vt_vec3 position, float strength)
{
    return vt_shake_add_timed_impulse(shake, position, strength, 0.0f);
}

vt_status vt_shake_clear(vt_shake *shake)
{
    if (!shake)
        return VT_INVALID_ARGUMENT;
    shake->count = 0;
    return VT_OK;
}

vt_status vt_shake_update(vt_shake *shake, float dt)
{
    if (!shake || !vt_is_duration(dt))
        return VT_INVALID_ARGUMENT;
    const vt_shake_settings *settings = &shake->settings;
    dt = vt_limit_duration(dt);
    shake->noise_swings += (double)dt * (double)settings->noise_frequency;
    size_t kept = 0;
    for (size_t i = 0; i < shake->count; i++) {
        vt_impulse impulse = shake->impulses[i];
        impulse.age += (double)dt;
        impulse.swings += (double)dt * (double)settings->frequency;
        if (impulse.age < (double)settings->duration)
            shake->impulses[kept++] = impulse;
    }
    shake->count = kept;
    return VT_OK;
}

void vt_shake_init(vt_shake *shake)
{
    shake->settings = vt_shake_settings_defaults();
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_shake)

vt_status vt_shake_shift_origin(vt_shake *shake, vt_vec3 offset)
{
    if (!shake || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    for (size_t i = 0; i < shake->count; i++)
        v3_move(&shake->impulses[i].position, offset);
    return VT_OK;
}

vt_status vt_shake_configure(vt_shake *shake, const vt_shake_settings *settings, vt_error *error)
{
    if (!shake)
        return vt_missing("shake", error);
    vt_status status = vt_table_validate(&vt_shake_table, settings, error);
    if (status == VT_OK)
        shake->settings = *settings;
    return status;
}
