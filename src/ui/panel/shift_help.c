#include "ui/panel/shift_help.h"

#include "text/number.h"

vt_setting row_for_driver(setting_ref setting)
{
    vt_setting row = *setting.row;
    if (setting.section.table != &vt_shift_table ||
        (row.offset != offsetof(vt_shift_settings, start) &&
         row.offset != offsetof(vt_shift_settings, full)))
        return row;
    const vt_shift_settings *shift = setting.section.values;
    vt_driver_info driver = vt_driver_describe(shift->driver);
    row.unit = driver.unit;
    row.slider_min = 0;
    row.slider_max = fminf(2 * driver.natural_top, driver.limit);
    return row;
}

gui_text shift_sentence(const vt_shift_settings *shift)
{
    const char *unit = vt_driver_describe(shift->driver).unit;
    return gui_format("As %s goes from %s to %s%s%s, move the character by %s, %s.",
                      vt_driver_names[shift->driver], vt_format_float(shift->start).text,
                      vt_format_float(vt_shift_full(shift)).text, *unit ? " " : "", unit,
                      vt_format_float(shift->amount.x).text, vt_format_float(shift->amount.y).text);
}
