#include "audit/report.h"

#include "audit/heat_map.h"
#include "capture/base64.h"
#include "capture/junit.h"
#include "capture/markup.h"
#include "text/number.h"

#include <math.h>

enum {
    SHOT_WIDTH = 480,
    SHOT_HEIGHT = 270,
    NUMBERED_ON_MAP = 30 /* the rest are dots, which leave the colours in sight */
};

#define MAP_UNITS 400.0f /* along the longer side of the heat map, which sizes its markers */

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

void audit_add_summary(const audit *run, vt_buffer *out)
{
    vt_buffer_printf(out, "Played %s min as %s on %s, with seed %lu\n",
                     vt_format_float((float)audit_minutes(run)).text, run->mode,
                     run->play->map_name, (unsigned long)run->setup.seed);
    vt_buffer_printf(out, "Reached %s%% of %s square metres of floor%s\n",
                     vt_format_fixed(areas_coverage(&run->areas), 1).text,
                     vt_format_fixed(areas_size(&run->areas), 0).text,
                     run->areas.is_whole ? "" : ", the part of this large level round the start");
    vt_buffer_printf(out, "The subject was in sight for %s%% of the time\n",
                     vt_format_fixed(audit_in_sight(run), 3).text);
    for (size_t kind = 0; kind < FAULT_KIND_COUNT; kind++) {
        vt_feel_figure figure = fault_kinds[kind].figure;
        const vt_feel_reading *reading = &run->figures.of[figure];
        if (!isnan(reading->value))
            vt_buffer_printf(out, "%s: %s %s (%zu time%s)\n", vt_feel_figure_name(figure),
                             vt_format_fixed(reading->value, 3).text,
                             feel_figure_labels[figure].unit, reading->count,
                             plural(reading->count));
    }
}

void audit_add_findings(const audit *run, size_t most, vt_buffer *out)
{
    size_t count = run->findings.count;
    vt_buffer_printf(out, "%zu finding%s\n", count, plural(count));
    for (size_t i = 0; i < count && i < most; i++) {
        vt_buffer_printf(out, "%4zu. ", i + 1);
        finding_describe(&run->findings.items[i], out);
        if (i < run->capture_count)
            vt_buffer_printf(out, " (%s)", run->captures[i].path);
        vt_buffer_add(out, "\n");
    }
    if (count > most)
        vt_buffer_printf(out, "      and %zu more\n", count - most);
}

void audit_add_json(const audit *run, vt_buffer *out)
{
    char more[4 * sizeof(vt_number_text) + 64];
    snprintf(more, sizeof more,
             ", \"in_sight\": %s, \"coverage\": %s, \"minutes\": %s, \"findings\": %zu",
             vt_format_float((float)audit_in_sight(run)).text,
             vt_format_float((float)areas_coverage(&run->areas)).text,
             vt_format_float((float)audit_minutes(run)).text, run->findings.count);
    run_figures_add_json(&run->figures, more, out);
}

static void add_replay_command(const finding_capture *capture, vt_buffer *out)
{
    vt_buffer_add(out, capture->path[0] == '-' ? "vantage replay --" : "vantage replay");
    os_add_shell_word(out, capture->path);
}

bool audit_junit_save(const audit *run, const char *failures, bool findings_fail, double seconds,
                      const char *path, vt_error *error)
{
    junit tests = {.command = "audit"};
    verdict whole = {run->play->map_name, failures[0] ? VERDICT_FAILED : VERDICT_PASSED};
    vt_buffer_add(&whole.reasons, failures);
    audit_add_summary(run, &whole.notes);
    junit_add(&tests, &whole, seconds);
    verdict_free(&whole);
    for (size_t i = 0; i < run->findings.count; i++) {
        char name[VT_NAME_SIZE];
        snprintf(name, sizeof name, "finding %zu", i + 1);
        verdict result = {name, findings_fail ? VERDICT_FAILED : VERDICT_PASSED};
        finding_describe(&run->findings.items[i], &result.reasons);
        vt_buffer_add(&result.reasons, "\n");
        if (i < run->capture_count) {
            add_replay_command(&run->captures[i], &result.reasons);
            vt_buffer_add(&result.reasons, "\n");
        }
        junit_add(&tests, &result, 0);
        verdict_free(&result);
    }
    bool saved = junit_save(&tests, path, error);
    junit_free(&tests);
    return saved;
}

/* ---- The page ---- */

static void add_png(vt_buffer *out, const picture *image)
{
    vt_buffer png = {0};
    picture_encode(image, &png);
    out->failed |= png.failed;
    vt_buffer_add(out, "data:image/png;base64,");
    base64_encode(out, (vt_span){vt_buffer_text(&png), png.length});
    vt_buffer_free(&png);
}

static void add_marker(vt_buffer *out, const finding *place, size_t rank, vt_vec2 at)
{
    vt_number_text x = vt_format_fixed((double)at.x, 1);
    vt_number_text y = vt_format_fixed((double)at.y, 1);
    vt_buffer words = {0};
    finding_describe(place, &words);
    vt_buffer_printf(out, "<a href=\"#finding-%zu\"><circle cx=\"%s\" cy=\"%s\" r=\"%s\"/>", rank,
                     x.text, y.text, rank <= NUMBERED_ON_MAP ? "5.5" : "2");
    if (rank <= NUMBERED_ON_MAP)
        vt_buffer_printf(out, "<text x=\"%s\" y=\"%s\">%zu</text>", x.text, y.text, rank);
    markup_printf(out, "<title>%s</title></a>\n", vt_buffer_text(&words));
    vt_buffer_free(&words);
}

static bool add_heat_map(const audit *run, vt_buffer *out, vt_error *error)
{
    heat_map plan = {0};
    bool drawn = heat_map_draw(&plan, &run->areas, &run->by_area, error);
    if (drawn) {
        float scale = MAP_UNITS / fmaxf((float)plan.image.width, (float)plan.image.height);
        vt_number_text width = vt_format_fixed((double)scale * plan.image.width, 2);
        vt_number_text height = vt_format_fixed((double)scale * plan.image.height, 2);
        vt_buffer_printf(out,
                         "<figure><figcaption>From above, north up, %ld m across. Yellow to red: "
                         "faults. Grey: floor that no bot reached. Dark: out of reach.</figcaption>"
                         "<svg class=plan viewBox=\"0 0 %s %s\"><image width=\"%s\" height=\"%s\" "
                         "href=\"",
                         lroundf((float)plan.image.width * plan.pixel / 100), width.text,
                         height.text, width.text, height.text);
        add_png(out, &plan.image);
        vt_buffer_add(out, "\"/>\n");
        for (size_t rank = run->capture_count; rank > 0; rank--) {
            const finding *place = &run->findings.items[rank - 1];
            vt_vec2 at = heat_map_place(&plan, place->worst.feet);
            add_marker(out, place, rank, (vt_vec2){at.x * scale, at.y * scale});
        }
        vt_buffer_add(out, "</svg></figure>\n");
    }
    picture_free(&plan.image);
    return drawn;
}

/* After one failure, such as a machine with no OpenGL, the page goes without pictures. */
static void add_picture(const finding_capture *capture, audit_page *page, vt_buffer *out)
{
    picture image = {0};
    command shrink = {COMMAND_WINDOW, .numbers = {SHOT_WIDTH, SHOT_HEIGHT}};
    if (page->screenshots.draw && !page->no_pictures.message[0] && capture->bad_moment &&
        game_apply(capture->bad_moment, &shrink, &page->no_pictures) &&
        page->screenshots.draw(page->screenshots.context, capture->bad_moment, false, &image,
                               &page->no_pictures)) {
        vt_buffer_add(out, "<img alt=\"The view at the bad moment\" src=\"");
        add_png(out, &image);
        vt_buffer_add(out, "\">");
    }
    picture_free(&image);
}

static void add_finding(const audit *run, size_t index, audit_page *page, vt_buffer *out)
{
    const finding_capture *capture = &run->captures[index];
    vt_buffer words = {0};
    finding_describe(&run->findings.items[index], &words);
    const char *text = vt_buffer_text(&words);
    size_t title_length = strcspn(text, ":");
    vt_buffer_printf(out, "<section id=finding-%zu>", index + 1);
    add_picture(capture, page, out);
    vt_buffer_printf(out, "<h3>%zu. ", index + 1);
    markup_printf(out, "%.*s</h3><p>Faults here%s</p><p>At %s s of a capture of %s s</p>",
                  (int)title_length, text, text + title_length,
                  vt_format_fixed(capture->bad_time, 2).text,
                  vt_format_fixed(capture->seconds, 1).text);
    vt_buffer_clear(&words);
    add_replay_command(capture, &words);
    markup_printf(out, "<code>%s</code></section>\n", vt_buffer_text(&words));
    vt_buffer_free(&words);
}

bool audit_report_save(const audit *run, audit_page *page, vt_error *error)
{
    vt_buffer out = {0};
    vt_buffer lines = {0};
    size_t count = run->findings.count;
    markup_begin_page(&out, "Camera audit");
    vt_buffer_printf(&out, "<section class=overview><div><h2 class=%s>%zu finding%s</h2>",
                     count > 0 ? "bad" : "good", count, plural(count));
    markup_add_list(&out, "reasons", page->failures);
    audit_add_summary(run, &lines);
    if (count > run->capture_count)
        vt_buffer_printf(&lines, "The worst %zu findings are shown\n", run->capture_count);
    markup_add_list(&out, "summary", vt_buffer_text(&lines));
    if (count > 0) {
        vt_buffer_clear(&lines);
        vt_buffer_printf(&lines, "vantage%s --mode %s --findings", page->flags, run->mode);
        os_add_shell_word(&lines, page->folder);
        markup_printf(&out, "<h3>See them in the game</h3><code>%s</code>", vt_buffer_text(&lines));
    }
    vt_buffer_add(&out, "</div>\n");
    bool ok = add_heat_map(run, &out, error);
    vt_buffer_add(&out, "</section>\n<div class=\"grid findings\">\n");
    for (size_t i = 0; ok && i < run->capture_count; i++) {
        add_finding(run, i, page, &out);
        ok = audit_progress(run, "Drawing", (double)(i + 1) / (double)run->capture_count, error);
    }
    vt_buffer_add(&out, "</div>\n");
    if (page->no_pictures.message[0])
        markup_printf(&out, "<p>Pictures are missing: %s</p>", page->no_pictures.message);
    ok = ok && markup_save_page(&out, page->folder, error);
    vt_buffer_free(&lines);
    vt_buffer_free(&out);
    return ok;
}
