#include "camera/core/footing.h"

vt_footing vt_footing_rewound(vt_footing footing, float dt)
{
    footing.platform = vt_subject_rewound(footing.platform, dt);
    footing.platform.heading -= footing.turn_rate * dt;
    return footing;
}

void vt_rewind(vt_subject *subject, vt_footing *footing, float dt)
{
    *subject = vt_subject_rewound(*subject, dt);
    if (!vt_has_platform(footing))
        return;
    subject->heading -= footing->turn_rate * dt;
    *footing = vt_footing_rewound(*footing, dt);
}

vt_carry vt_carry_between(const vt_footing *before, const vt_footing *after, float dt)
{
    if (!vt_has_platform(after))
        return (vt_carry){0};
    const vt_subject *end = &after->platform;
    vt_subject start =
        before->platform.id == end->id ? before->platform : vt_footing_rewound(*after, dt).platform;
    vt_carry carry = {start.position, end->position, wrap_degrees(end->heading - start.heading),
                      end->velocity, after->turn_rate};
    if (end->teleported || dt < 1e-5f)
        return carry;

    /* A speed that the caller leaves at 0 is taken from the motion. */
    if (v3_equal(start.velocity, (vt_vec3){0}) && v3_equal(end->velocity, (vt_vec3){0}))
        carry.velocity = v3_scale(v3_sub(carry.to, carry.from), 1.0f / dt);
    if (before->turn_rate == 0.0f && after->turn_rate == 0.0f)
        carry.turn_rate = carry.turn / dt;
    return carry;
}

vt_vec3 vt_carry_direction(const vt_carry *carry, vt_vec3 direction)
{
    if (carry->turn == 0.0f)
        return direction;
    vt_vec2 north = heading_direction(carry->turn);
    return v2_at_height(v2_add_scaled(v2_scale(north, direction.y), v2_right(north), direction.x),
                        direction.z);
}

vt_subject vt_carry_subject(const vt_carry *carry, vt_subject subject)
{
    subject.position =
        v3_add(carry->to, vt_carry_direction(carry, v3_sub(subject.position, carry->from)));
    subject.velocity = vt_carry_direction(carry, subject.velocity);
    subject.heading += carry->turn;
    return subject;
}

vt_vec3 vt_own_velocity(const vt_carry *carry, const vt_subject *subject)
{
    vt_vec3 around = v2_at_height(v2_right(v3_planar(v3_sub(subject->position, carry->to))), 0.0f);
    vt_vec3 own = v3_sub(subject->velocity, carry->velocity);
    /* The limit is that of a valid subject. */
    return v3_limit(v3_add_scaled(own, around, -glm_rad(carry->turn_rate)), 1e9f);
}
