#include "app/options.h"

#include "app/flags.h"
#include "capture/picture.h"
#include "game/play_modes.h"
#include "runner/tuning.h"

#include <stdlib.h>
#include <string.h>

/* The words still to be read. */
typedef struct arguments {
    const char *const *next, *const *end;
} arguments;

static const char *take_word(arguments *words)
{
    return words->next < words->end ? *words->next++ : NULL;
}

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

static bool parse_verb(options *opts, const char *word, vt_error *error)
{
    vt_suggestion nearest = {.wrong = word};
    for (int i = 0; i < VERB_COUNT; i++) {
        if (vt_text_is(word, verb_specs[i].name)) {
            opts->verb = (verb)i;
            opts->verb_given = true;
            return true;
        }
        vt_suggestion_offer(&nearest, verb_specs[i].name);
    }
    vt_error_set(error, "unknown command '%.*s'", VT_SPAN_ARG(vt_span_of(word)));
    if (strstr(word, ".vcap"))
        vt_error_append(error, "; a script goes after 'run' or 'replay'");
    else
        vt_suggestion_append(&nearest, error);
    return false;
}

static bool parse_size(const flag_spec *flag, const char *text, size_option *size, vt_error *error)
{
    size_t split = strcspn(text, "xX");
    int64_t width = 0;
    int64_t height = 0;
    if (text[split] == '\0' ||
        !vt_parse_integer((vt_span){text, split}, flag->min, flag->max, &width, NULL) ||
        !vt_parse_integer(vt_span_of(text + split + 1), flag->min, flag->max, &height, NULL))
        return vt_fail(error, "'%.*s' is not a size such as 1280x720, with sides from %d to %d",
                       VT_SPAN_ARG(vt_span_of(text)), flag->min, flag->max);
    *size = (size_option){(int)width, (int)height};
    return true;
}

static bool parse_mode(const char *text, const char **name, vt_error *error)
{
    int found = play_mode_find(text);
    if (found >= 0 && found < MODE_RAIL) {
        *name = play_modes[found].name;
        return true;
    }
    vt_suggestion nearest = {.wrong = text};
    vt_error_set(error, "'%.*s' is not one of", VT_SPAN_ARG(vt_span_of(text)));
    for (int mode = 0; mode < MODE_RAIL; mode++) {
        vt_error_append(error, "%s %s", mode > 0 ? "," : "", play_modes[mode].name);
        vt_suggestion_offer(&nearest, play_modes[mode].name);
    }
    vt_suggestion_append(&nearest, error);
    return false;
}

static bool parse_limit(const char *text, feel_limits *limits, vt_error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return vt_fail(error, "'%.*s' is not FIGURE=MAX, such as pops=0",
                       VT_SPAN_ARG(vt_span_of(text)));
    return limits_add(limits, vt_span_trim((vt_span){text, (size_t)(equals - text)}),
                      vt_span_trim(vt_span_of(equals + 1)), 0, error);
}

static void add_word(word_list *list, const char *word)
{
    list->items[list->count++] = word;
}

static bool store_value(options *opts, const flag_spec *flag, const char *text, vt_error *error)
{
    void *field = (char *)opts + flag->offset;
    int64_t whole = 0;
    switch (flag->kind) {
    case FLAG_SWITCH:
        return vt_parse_flag(vt_span_of(text), field, error);
    case FLAG_INTEGER:
        if (!vt_parse_integer(vt_span_of(text), flag->min, flag->max, &whole, error))
            return false;
        *(int *)field = (int)whole;
        break;
    case FLAG_NUMBER:
        return vt_parse_double(vt_span_of(text), field, error) &&
               ((*(double *)field >= flag->min && *(double *)field <= flag->max) ||
                vt_fail(error, "it takes a number from %d to %d", flag->min, flag->max));
    case FLAG_MODE:
        return parse_mode(text, field, error);
    case FLAG_SIZE:
        return parse_size(flag, text, field, error);
    case FLAG_LIMIT:
        return parse_limit(text, field, error);
    case FLAG_QUALITY:
        return render_quality_parse(text, field, error);
    case FLAG_TEXT:
        *(const char **)field = text;
        break;
    case FLAG_LIST:
        add_word(field, text);
        break;
    }
    return true;
}

static const flag_spec *find_flag(vt_span name)
{
    if (vt_span_is(name, "-h"))
        name = vt_span_of("--help");
    for (const flag_spec *flag = flag_specs; flag->name; flag++)
        if (vt_span_is(name, flag->name))
            return flag;
    return NULL;
}

static bool refuse_unknown_flag(verb which, vt_span name, vt_error *error)
{
    char wrong[81];
    vt_span_copy(wrong, sizeof wrong, name);
    vt_suggestion nearest = {.wrong = wrong};
    for (const flag_spec *flag = flag_specs; flag->name; flag++)
        if (flag_suits(flag, which))
            vt_suggestion_offer(&nearest, flag->name);
    vt_error_set(error, "unknown flag '%s'", wrong);
    vt_suggestion_append(&nearest, error);
    return false;
}

/* The text after `=`, or else the next word unless that is another flag. */
static const char *take_value(const flag_spec *flag, const char *after_name, arguments *words)
{
    if (*after_name == '=')
        return after_name + 1;
    if (flag->kind == FLAG_SWITCH)
        return "on";
    if (words->next == words->end || strncmp(*words->next, "--", 2) == 0)
        return "";
    return take_word(words);
}

static bool parse_flag(options *opts, const char *word, arguments *words, vt_error *error)
{
    vt_span name = {word, strcspn(word, "=")};
    const flag_spec *flag = find_flag(name);
    if (!flag)
        return refuse_unknown_flag(opts->verb, name, error);
    if (!flag_suits(flag, opts->verb)) {
        vt_error_set(error, "'%s' does not take %s; it is for", verb_specs[opts->verb].name,
                     flag->name);
        for (int i = 0, listed = 0; i < VERB_COUNT; i++)
            if (flag_suits(flag, (verb)i))
                vt_error_append(error, "%s %s", listed++ ? "," : "", verb_specs[i].name);
        return false;
    }

    const char *value = take_value(flag, word + name.length, words);
    if (flag->value && value[0] == '\0')
        return vt_fail(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
    if (!store_value(opts, flag, value, error)) {
        vt_error_prepend(error, "%s: ", flag->name);
        return false;
    }
    return true;
}

/* The command is the first word that is neither a flag nor a flag's value. */
static const char *const *find_verb(arguments words)
{
    for (const char *word = take_word(&words); word; word = take_word(&words)) {
        if (!is_flag(word))
            return words.next - 1;
        size_t length = strcspn(word, "=");
        const flag_spec *flag = find_flag((vt_span){word, length});
        if (!flag)
            break;
        take_value(flag, word + length, &words);
    }
    return NULL;
}

static bool parse_words(options *opts, arguments words, vt_error *error)
{
    const char *const *verb_word = find_verb(words);
    if (verb_word && !parse_verb(opts, *verb_word, error))
        return false;

    bool flags_ended = false;
    for (const char *word = take_word(&words); word; word = take_word(&words)) {
        if (words.next - 1 == verb_word)
            continue;
        if (flags_ended || !is_flag(word))
            add_word(&opts->files, word);
        else if (strcmp(word, "--") == 0)
            flags_ended = true;
        else if (!parse_flag(opts, word, &words, error))
            return false;
    }
    return true;
}

static bool check_combinations(const options *opts, vt_error *error)
{
    const verb_spec *spec = &verb_specs[opts->verb];
    if (opts->files.count < spec->min_files)
        return vt_fail(error, "'%s' needs %s", spec->name, spec->operands);
    if (opts->files.count > spec->max_files)
        return vt_fail(error, "'%.*s' is one word too many: '%s' takes %s",
                       VT_SPAN_ARG(vt_span_of(opts->files.items[spec->max_files])), spec->name,
                       spec->max_files > 0 ? spec->operands : "only flags");
    bool serves = opts->host || opts->verb == VERB_SERVE;
    if (opts->host && opts->join)
        return vt_fail(error, "give --host or --join, not both");
    if (opts->bind && !serves)
        return vt_fail(error, "--bind needs --host");
    if ((opts->code || opts->port >= 0) && !serves && !opts->join)
        return vt_fail(error, "%s needs --host or --join", opts->code ? "--code" : "--port");
    if (opts->verb == VERB_TOUR && opts->fps > 0 && !opts->video)
        return vt_fail(error, "--fps needs --video");
    if (opts->verb == VERB_TOUR && opts->video && opts->presets.count + opts->assignments.count > 0)
        return vt_fail(error,
                       "--preset and --set tune your own game, and a film of the tour has none");
    if (opts->overwrite && !opts->record)
        return vt_fail(error, "--overwrite needs --record");
    if (opts->trace && opts->figures && strcmp(opts->trace, opts->figures) == 0)
        return vt_fail(error, "--trace and --figures cannot both go to '%s'", opts->trace);
    if (opts->minutes == 0)
        return vt_fail(error, "--minutes: it takes a number above 0");
    if (opts->json && opts->markdown)
        return vt_fail(error, "give --json or --markdown, not both");
    return true;
}

static word_list *list_of(options *opts, const flag_spec *flag)
{
    return (void *)((char *)opts + flag->offset);
}

bool options_parse(options *opts, int argc, const char *const *argv, vt_error *error)
{
    *opts = (struct options){.port = -1,
                             .minutes = 10,
                             .seed = 1,
                             .tolerances = trace_usual_tolerances(),
                             .picture_tolerance = PICTURE_USUAL_SHARE};
    if (argc < 2)
        return true;

    size_t room = (size_t)argc;
    opts->files.items = calloc(room, sizeof(const char *));
    bool has_room = opts->files.items != NULL;
    for (const flag_spec *flag = flag_specs; has_room && flag->name; flag++)
        if (flag->kind == FLAG_LIST)
            has_room = (list_of(opts, flag)->items = calloc(room, sizeof(const char *))) != NULL;
    if (!has_room)
        return vt_fail(error, "out of memory");

    opts->help = vt_text_is(argv[1], "help");
    if (!parse_words(opts, (arguments){argv + 1 + opts->help, argv + argc}, error))
        return false;
    return opts->help || opts->version || check_combinations(opts, error);
}

void options_free(options *opts)
{
    free(opts->files.items);
    for (const flag_spec *flag = flag_specs; flag->name; flag++)
        if (flag->kind == FLAG_LIST)
            free(list_of(opts, flag)->items);
}

const char *map_to_play(const options *opts)
{
    return opts->map ? opts->map : DEFAULT_MAP;
}

tuning tuning_of(const options *opts)
{
    return (tuning){opts->presets.items, opts->presets.count, opts->assignments.items,
                    opts->assignments.count};
}
