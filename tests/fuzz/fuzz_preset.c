/* A preset is refused and changes nothing, or its settings survive being saved and read back. */
#include "fuzz/target.h"
#include "game/game.h"

#include <vantage/checker.h>

#include <stdlib.h>
#include <string.h>

static const char name[] = "input.ini";

static void show_change(void *context, const char *key, const char *before, const char *after)
{
    (void)context;
    print_error("%s: '%s' became '%s'\n", key, before, after);
}

static void require_reads_back(const vt_settings *settings, const vt_settings *defaults,
                               vt_preset *document)
{
    vt_error error = {0};
    require(vt_settings_store(settings, defaults, document, &error) == VT_OK, error.message);
    char *text = vt_preset_text(document);
    vt_preset *saved = vt_preset_parse(text, strlen(text), name, &error);
    vt_settings *read = vt_settings_clone(defaults);
    require(saved && vt_settings_apply(read, saved, &error) == VT_OK, error.message);
    require(vt_settings_diff(settings, read, show_change, NULL) == 0, text);
    vt_settings_destroy(read);
    vt_preset_destroy(saved);
    free(text);
}

static void use(vt_preset *document, const vt_settings *defaults)
{
    vt_error error = {0};
    vt_settings *settings = vt_settings_clone(defaults);
    if (vt_settings_apply(settings, document, &error) == VT_OK) {
        for (size_t cursor = 0; vt_settings_next_unknown(settings, document, &cursor, &error);)
            require_good_refusal(&error, name);
        vt_settings_check(settings, NULL, NULL);
        require_reads_back(settings, defaults, document);
    } else {
        require_good_refusal(&error, name);
        require(vt_settings_diff(defaults, settings, show_change, NULL) == 0, error.message);
    }
    vt_settings_destroy(settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static vt_settings *defaults; /* slow to make, and never changed */
    if (!defaults)
        defaults = game_settings_create();

    vt_error error = {0};
    vt_preset *document = vt_preset_parse(bytes, size, name, &error);
    if (document)
        use(document, defaults);
    else
        require_good_refusal(&error, name);
    vt_preset_destroy(document);
    return 0;
}
