#include "capture/junit.h"

#include "capture/markup.h"

#include <string.h>

static const char *command_of(const junit *results)
{
    return results->command ? results->command : "check";
}

void junit_add(junit *results, const verdict *result, double seconds)
{
    vt_buffer details = {0};
    verdict_add_details(result, "", &details);
    results->tests++;
    markup_printf(&results->cases,
                  "    <testcase classname=\"vantage.%s\" name=\"%s\" time=\"%s\">",
                  command_of(results), result->script, vt_format_fixed(seconds, 3).text);
    const char *text = vt_buffer_text(&details);
    if (result->kind > VERDICT_UPDATED) {
        bool failed = result->kind == VERDICT_FAILED;
        const char *element = failed ? "failure" : "error";
        results->failures += failed;
        results->errors += !failed;
        markup_printf(&results->cases, "<%s message=\"%.*s\">%s</%s>", element,
                      (int)strcspn(text, "\n"), text, text, element);
    } else if (text[0]) {
        markup_printf(&results->cases, "<system-out>%s</system-out>", text);
    }
    vt_buffer_add(&results->cases, "</testcase>\n");
    vt_buffer_free(&details);
}

bool junit_save(const junit *results, const char *path, vt_error *error)
{
    vt_buffer document = {.failed = results->cases.failed};
    vt_buffer_add(&document, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    static const char *const openings[] = {"<testsuites", "  <testsuite"};
    for (size_t i = 0; i < VT_COUNT_OF(openings); i++)
        vt_buffer_printf(
            &document, "%s name=\"vantage %s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
            openings[i], command_of(results), results->tests, results->failures, results->errors);
    vt_buffer_add(&document, vt_buffer_text(&results->cases));
    vt_buffer_add(&document, "  </testsuite>\n</testsuites>\n");
    bool saved = markup_save(&document, path, error);
    vt_buffer_free(&document);
    return saved;
}

void junit_free(junit *results)
{
    vt_buffer_free(&results->cases);
}
