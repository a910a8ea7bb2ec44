/* The one palette and type scale. Sizes are points: a pixel each in a 1280 by 720 window. */
#ifndef VANTAGE_UI_GUI_THEME_H
#define VANTAGE_UI_GUI_THEME_H

#include "ui/draw_list.h"

#define COLOR_CARD ((ui_color){17, 22, 31, 224})  /* over the scene */
#define COLOR_SHEET ((ui_color){19, 24, 33, 255}) /* under much small text */
#define COLOR_WELL ((ui_color){9, 12, 18, 200})   /* fields, plots and previews */
#define COLOR_SHADE ((ui_color){6, 9, 14, 140})
#define COLOR_RAISED ((ui_color){255, 255, 255, 20})
#define COLOR_HOVER ((ui_color){255, 255, 255, 42})
#define COLOR_EDGE ((ui_color){255, 255, 255, 28})
#define COLOR_TEXT ((ui_color){236, 240, 245, 255})
#define COLOR_MUTED ((ui_color){164, 175, 190, 255})
#define COLOR_FAINT ((ui_color){122, 133, 149, 255})
#define COLOR_ACCENT ((ui_color){255, 193, 94, 255})
#define COLOR_ON_ACCENT ((ui_color){33, 24, 8, 255})
#define COLOR_COOL ((ui_color){112, 200, 238, 255})
#define COLOR_GOOD ((ui_color){128, 218, 156, 255})
#define COLOR_BAD ((ui_color){255, 104, 96, 255})

#define MARGIN 12.0f  /* between a card and the window's edge */
#define PADDING 12.0f /* inside a card */
#define GAP 6.0f      /* between neighbours */
#define ROW_HEIGHT 26.0f
#define CARD_RADIUS 9.0f
#define WIDGET_RADIUS 5.0f

typedef enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} text_align;

typedef struct text_style {
    float size;
    bool bold;
    ui_color color;
    text_align align;
} text_style;

#define TEXT_SMALL ((text_style){11.5f, false, COLOR_MUTED, ALIGN_LEFT})
#define TEXT_HEADING ((text_style){11.5f, true, COLOR_MUTED, ALIGN_LEFT})
#define TEXT_BODY ((text_style){13, false, COLOR_TEXT, ALIGN_LEFT})
#define TEXT_STRONG ((text_style){13, true, COLOR_TEXT, ALIGN_LEFT})
#define TEXT_LARGE ((text_style){16, false, COLOR_TEXT, ALIGN_LEFT})
#define TEXT_TITLE ((text_style){18, true, COLOR_TEXT, ALIGN_LEFT})

static inline text_style tinted(text_style style, ui_color color)
{
    style.color = color;
    return style;
}

static inline text_style aligned(text_style style, text_align align)
{
    style.align = align;
    return style;
}

static inline ui_color faded(ui_color color, float opacity)
{
    color.a = (uint8_t)((float)color.a * opacity);
    return color;
}

static inline float line_height(text_style style)
{
    return style.size * 1.38f;
}

#endif
