#include "capture/script_time.h"

#include <math.h>
#include <string.h>

double script_seconds(int64_t ticks)
{
    return (double)ticks / (double)SCRIPT_TICKS_PER_SECOND;
}

int64_t script_ticks(double seconds)
{
    return llround(seconds * (double)SCRIPT_TICKS_PER_SECOND);
}

bool script_parse_time(vt_span text, int64_t *ticks, vt_error *error)
{
    double seconds = 0;
    if (!vt_parse_double(text, &seconds, error)) {
        vt_error_prepend(error, "a line starts with its time in seconds: ");
        return false;
    }
    if (seconds < 0 || seconds > SCRIPT_MAX_SECONDS)
        return vt_fail(error, "the time '%.*s' is not from 0 to %d seconds", VT_SPAN_ARG(text),
                       SCRIPT_MAX_SECONDS);
    *ticks = script_ticks(seconds);
    return true;
}

vt_number_text script_format_time(int64_t ticks)
{
    /* A tick lasts 1.4 ns, so nine decimals tell any two apart. */
    vt_number_text time = vt_format_fixed(script_seconds(ticks), 9);
    size_t length = strlen(time.text);
    while (time.text[length - 1] == '0')
        length--;
    time.text[length - (time.text[length - 1] == '.')] = '\0';
    return time;
}

int64_t script_next_frame_end(int64_t now, int fps)
{
    int64_t frames = (now + SCRIPT_TIME_SLACK) * fps / SCRIPT_TICKS_PER_SECOND + 1;
    return frames * SCRIPT_TICKS_PER_SECOND / fps;
}
