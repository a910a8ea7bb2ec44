#include "capture/junit.h"

#include "capture/markup.h"

#include <string.h>

static void add_outcome(junit *results, const verdict *result, const char *details)
{
    bool failed = result->kind == VERDICT_FAILED;
    const char *element = failed ? "failure" : "error";
    results->failures += failed;
    results->errors += !failed;
    vt_buffer_printf(&results->cases, "<%s message=\"", element);
    markup_add_span(&results->cases, (vt_span){details, strcspn(details, "\n")});
    vt_buffer_add(&results->cases, "\">");
    markup_add_text(&results->cases, details);
    vt_buffer_printf(&results->cases, "</%s>", element);
}

void junit_add(junit *results, const verdict *result, double seconds)
{
    vt_buffer details = {0};
    verdict_add_details(result, "", &details);
    results->tests++;
    vt_buffer_add(&results->cases, "    <testcase classname=\"vantage.check\" name=\"");
    markup_add_text(&results->cases, result->script);
    vt_buffer_printf(&results->cases, "\" time=\"%s\">", vt_format_fixed(seconds, 3).text);
    if (result->kind > VERDICT_UPDATED)
        add_outcome(results, result, vt_buffer_text(&details));
    else if (details.length > 0)
        markup_add_element(&results->cases, "system-out", details.text);
    vt_buffer_add(&results->cases, "</testcase>\n");
    vt_buffer_free(&details);
}

static void add_counts(const junit *results, const char *element, vt_buffer *document)
{
    vt_buffer_printf(document,
                     "<%s name=\"vantage check\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                     element, results->tests, results->failures, results->errors);
}

bool junit_save(const junit *results, const char *path, vt_error *error)
{
    vt_buffer document = {.failed = results->cases.failed};
    vt_buffer_add(&document, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    add_counts(results, "testsuites", &document);
    vt_buffer_add(&document, "  ");
    add_counts(results, "testsuite", &document);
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
