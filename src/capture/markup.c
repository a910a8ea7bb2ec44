#include "capture/markup.h"

#include "text/file.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char style[] =
    ":root{color-scheme:light dark;--page:#f4f5f7;--card:#fff;--ink:#1c2330;--soft:#626c7d;"
    "--rule:#e0e4ea;--good:#19794b;--bad:#c42b45;--first:#2f6fd0;--second:#e2701d}\n"
    "@media(prefers-color-scheme:dark){:root{--page:#12161d;--card:#1b212b;--ink:#e6eaf0;"
    "--soft:#98a2b3;--rule:#2e3745;--good:#4cc38a;--bad:#ff7085;--first:#6ea8ff;"
    "--second:#ffa04d}}\n"
    "*{box-sizing:border-box}\n"
    "body{margin:0;background:var(--page);color:var(--ink);"
    "font:15px/1.5 Inter,system-ui,sans-serif}\n"
    "main{max-width:1240px;margin:auto;padding:32px 24px}\n"
    "h1{font-size:28px;margin:0}h2{font-size:19px;margin:0;display:inline}\n"
    "h3{font-size:15px;margin:24px 0 8px}h1,h2,li,td{overflow-wrap:anywhere}\n"
    "a{color:inherit}p{margin:4px 0;color:var(--soft)}summary{cursor:pointer}\n"
    "section,details{background:var(--card);border:1px solid var(--rule);border-radius:10px;"
    "padding:18px 22px;margin-top:18px}\n"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}\n"
    "th{color:var(--soft);font-weight:500;font-size:13px}\n"
    "th,td{text-align:left;padding:6px 16px 6px 0;vertical-align:top}\n"
    "td{border-top:1px solid var(--rule)}.number{text-align:right;white-space:nowrap}\n"
    ".good,.bad{font-weight:600;white-space:nowrap}.good{color:var(--good)}.bad{color:var(--bad)}\n"
    ".first{color:var(--first)}.second{color:var(--second)}\n"
    "ul{list-style:none;margin:12px 0 0;padding:2px 0 2px 14px;"
    "border-left:3px solid var(--rule)}\n"
    ".reasons{border-color:var(--bad)}.notes{color:var(--soft)}\n"
    ".keys{border-color:var(--second);font-family:ui-monospace,monospace;font-size:14px}\n"
    ".grid{display:grid;gap:18px;grid-template-columns:repeat(auto-fill,minmax(330px,1fr))}\n"
    "figure{margin:0}figcaption{font-size:13px;color:var(--soft);margin-bottom:4px}\n"
    "img,svg{display:block;width:100%}img{border-radius:6px}\n"
    "svg text{font-size:10px;fill:var(--soft)}svg path{fill:none;stroke:currentColor;"
    "stroke-width:1.5;stroke-linejoin:round;stroke-linecap:round}\n"
    "svg .first{stroke-width:3.5;opacity:.55}svg .rule{stroke:var(--rule);stroke-width:1}\n"
    "svg .mark{fill:none;stroke:var(--bad);stroke-width:1.2;stroke-dasharray:3 3}\n"
    "svg .band{fill:var(--good);opacity:.18}\n"
    ".overview{display:flex;flex-wrap:wrap;gap:24px}.overview>*{flex:1 1 340px;min-width:0}\n"
    ".plan{max-height:max(62vh,480px)}.plan image{image-rendering:pixelated}\n"
    ".plan circle{fill:#1c2330;stroke:#fff;stroke-width:.6}.plan a:hover circle{fill:#c42b45}\n"
    ".plan text{font-size:6px;fill:#fff;text-anchor:middle;dominant-baseline:central}\n"
    ".findings{row-gap:0}.findings h3{margin-top:10px}:target{outline:2px solid var(--bad)}\n"
    "code{display:block;margin-top:8px;font-size:13px;overflow-wrap:anywhere;user-select:all}\n";

/* The bytes in the character that `text` starts with; 0 if XML cannot hold it. */
static size_t character_length(vt_span text)
{
    uint32_t code = 0;
    size_t length = vt_utf8_character(text, &code);
    bool control = code < ' ' && code != '\n' && code != '\t';
    return control || code == 0xFFFE || code == 0xFFFF ? 0 : length;
}

static void add_escaped(vt_buffer *out, vt_span text)
{
    static const char special[] = "<>&\"'";
    static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    while (text.length > 0) {
        size_t length = character_length(text);
        const char *found = length == 1 ? strchr(special, text.start[0]) : NULL;
        if (found)
            vt_buffer_add(out, entities[found - special]);
        else
            vt_buffer_add_span(out, length ? (vt_span){text.start, length} : vt_span_of("\uFFFD"));
        length += length == 0;
        text = (vt_span){text.start + length, text.length - length};
    }
}

void markup_printf(vt_buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *conversion; (conversion = strchr(format, '%')) != NULL;) {
        vt_buffer_add_span(out, (vt_span){format, (size_t)(conversion - format)});
        assert(conversion[1] == 's' || strncmp(conversion, "%.*s", 4) == 0);
        int length = conversion[1] == '.' ? va_arg(arguments, int) : -1;
        const char *text = va_arg(arguments, const char *);
        add_escaped(out, length < 0 ? vt_span_of(text) : (vt_span){text, (size_t)length});
        format = strchr(conversion, 's') + 1;
    }
    va_end(arguments);
    vt_buffer_add(out, format);
}

void markup_add_list(vt_buffer *out, const char *class_name, const char *lines)
{
    vt_span rest = vt_span_of(lines);
    if (rest.length == 0)
        return;
    vt_buffer_printf(out, "<ul class=%s>", class_name);
    for (vt_span line; vt_next_line(&rest, &line);)
        markup_printf(out, "<li>%.*s</li>", (int)line.length, line.start);
    vt_buffer_add(out, "</ul>\n");
}

void markup_begin_page(vt_buffer *page, const char *title)
{
    vt_buffer_add(page, "<!doctype html>\n<html lang=en><head><meta charset=utf-8>\n"
                        "<meta name=viewport content=\"width=device-width,initial-scale=1\">\n"
                        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                        "img-src data:; style-src 'unsafe-inline'\">\n");
    markup_printf(page, "<title>%s</title>", title);
    vt_buffer_printf(page, "\n<style>\n%s</style></head>\n<body><main>\n", style);
    markup_printf(page, "<h1>%s</h1>", title);
}

bool markup_save(const vt_buffer *document, const char *path, vt_error *error)
{
    if (document->failed)
        return vt_fail(error, "%s: out of memory", path);
    return vt_file_write(path, document->text, document->length, error);
}

bool markup_save_page(vt_buffer *page, const char *folder, vt_error *error)
{
    char *path = vt_text_printf("%s/index.html", folder);
    vt_buffer_add(page, "</main></body></html>\n");
    bool saved = path ? vt_folder_create(folder, error) && markup_save(page, path, error)
                      : vt_fail(error, "out of memory");
    free(path);
    return saved;
}
