/* What a server lets through. Nothing in a request is trusted. */
#include <vantage/focus.h>

#include <math.h>

/* s. An attempt made exactly on time counts, however the clock's sum was rounded. */
static const double time_slack = 1e-9;

vt_focus_policy vt_focus_policy_defaults(void)
{
    return (vt_focus_policy){.min_interval = 0.5, .max_coordinate = 1e6f, .max_zoom = 1e5f};
}

static bool is_in_range(const vt_focus_policy *policy, const vt_focus *focus)
{
    return fabsf(focus->location.x) <= policy->max_coordinate &&
           fabsf(focus->location.y) <= policy->max_coordinate &&
           fabsf(focus->location.z) <= policy->max_coordinate &&
           (!focus->has_zoom || focus->zoom <= policy->max_zoom) &&
           (!focus->has_ortho_width || focus->ortho_width <= policy->max_zoom);
}

static vt_focus_subject classify(const vt_focus_policy *policy, vt_id subject)
{
    bool askable = subject != VT_NO_ID && policy->classify;
    return askable ? policy->classify(policy->context, subject) : VT_FOCUS_SUBJECT_UNKNOWN;
}

vt_focus_verdict vt_focus_admit(const vt_focus_policy *policy, vt_focus_sender *sender, double now,
                                vt_focus *request)
{
    if (!policy || !sender || !isfinite(now))
        return VT_FOCUS_INVALID;
    if (now + time_slack < sender->next_attempt)
        return VT_FOCUS_TOO_SOON;
    sender->next_attempt = now + policy->min_interval;

    if (!vt_focus_is_valid(request))
        return VT_FOCUS_INVALID;
    if (!is_in_range(policy, request))
        return VT_FOCUS_OUT_OF_RANGE;
    vt_focus_subject subject = classify(policy, request->subject);
    if (subject == VT_FOCUS_SUBJECT_UNKNOWN)
        request->subject = VT_NO_ID;
    else if (subject != VT_FOCUS_SUBJECT_ALLOWED)
        return VT_FOCUS_BAD_SUBJECT;
    request->revision = 0;
    return VT_FOCUS_ACCEPTED;
}

const char *vt_focus_verdict_text(vt_focus_verdict verdict)
{
    switch (verdict) {
    case VT_FOCUS_ACCEPTED:
        return "accepted";
    case VT_FOCUS_TOO_SOON:
        return "too soon after the last attempt";
    case VT_FOCUS_INVALID:
        return "not a valid focus";
    case VT_FOCUS_OUT_OF_RANGE:
        return "out of range";
    case VT_FOCUS_BAD_SUBJECT:
        return "a subject that may not be shared";
    }
    return "unknown verdict";
}
