/* What a server lets through. Nothing in a request is trusted. */
#include <vantage/focus.h>

#include "math/vector.h"
#include "text/text.h"

/* s. An attempt made exactly on time counts, however the clock's sum was rounded. */
static const double time_slack = 1e-9;

vt_focus_policy vt_focus_policy_defaults(void)
{
    return (vt_focus_policy){.min_interval = 0.5, .max_coordinate = 1e6f, .max_zoom = 1e5f};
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
    if (!v3_is_within(request->location, policy->max_coordinate) ||
        (request->has_zoom && !(request->zoom <= policy->max_zoom)) ||
        (request->has_ortho_width && !(request->ortho_width <= policy->max_zoom)))
        return VT_FOCUS_OUT_OF_RANGE;
    vt_focus_subject subject = VT_FOCUS_SUBJECT_UNKNOWN;
    if (request->subject != VT_NO_ID && policy->classify)
        subject = policy->classify(policy->context, request->subject);
    if (subject == VT_FOCUS_SUBJECT_UNKNOWN)
        request->subject = VT_NO_ID;
    else if (subject != VT_FOCUS_SUBJECT_ALLOWED)
        return VT_FOCUS_BAD_SUBJECT;
    request->revision = 0;
    return VT_FOCUS_ACCEPTED;
}

const char *vt_focus_verdict_text(vt_focus_verdict verdict)
{
    static const char *const texts[] = {
        [VT_FOCUS_ACCEPTED] = "accepted",
        [VT_FOCUS_TOO_SOON] = "too soon after the last attempt",
        [VT_FOCUS_INVALID] = "not a valid focus",
        [VT_FOCUS_OUT_OF_RANGE] = "out of range",
        [VT_FOCUS_BAD_SUBJECT] = "a subject that may not be shared",
    };
    return (size_t)verdict < VT_COUNT_OF(texts) ? texts[verdict] : "unknown verdict";
}
