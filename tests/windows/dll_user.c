/* Uses the DLL's data and its memory from a program with another C runtime. */
#include <windows.h> /* first, since its macros take names such as `near` and `min` */

#include <vantage/vantage.h>

#include <string.h>

int main(void)
{
    static const char given[] = "[chase]\narm = 900\n";
    vt_preset *preset = vt_preset_parse(given, strlen(given), "given.ini", NULL);
    char *text = vt_preset_text(preset);
    bool same = text && strcmp(text, given) == 0;
    vt_preset_text_free(text);
    vt_preset_destroy(preset);
    return same && strcmp(vt_projection_names[VT_ORTHOGRAPHIC], "orthographic") == 0 ? 0 : 1;
}
