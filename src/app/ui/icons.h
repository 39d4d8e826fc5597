/* Line icons, drawn from strokes so that they are sharp at any scale. */
#ifndef TALUS_APP_UI_ICONS_H
#define TALUS_APP_UI_ICONS_H

#include "app/ui/ui.h"

enum { ICON_SIDE = 16 }; /* points */

typedef enum Icon {
    ICON_SEARCH,
    ICON_CLOSE,
    ICON_STAR,
    ICON_MINUS,
    ICON_PLUS,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP,
    ICON_UNDO,
    ICON_REDO,
    ICON_DRAW,
    ICON_ERASE,
    ICON_EYEDROPPER,
    ICON_PROPERTY,
    ICON_SELECT,
    ICON_DECORATE,
    ICON_SIGN,
    ICON_BUILD,
    ICON_GRAB,
    ICON_HINGE,
    ICON_PIN,
    ICON_GRAINS,
    ICON_HEAT,
    ICON_COOL,
    ICON_WARM_AIR,
    ICON_COOL_AIR,
    ICON_PRESSURE,
    ICON_VACUUM,
    ICON_WIND,
    ICON_CYCLONE,
    ICON_MIX,
    ICON_ATTRACT,
    ICON_REPEL,
    ICON_ROUND,
    ICON_SQUARE,
    ICON_FREEHAND,
    ICON_LINE,
    ICON_BOX,
    ICON_FILL,
    ICON_ROTATE,
    ICON_MIRROR,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_FOLDER,
    ICON_FILE,
    ICON_EXPORT,
    ICON_CAMERA,
    ICON_RECORD,
    ICON_GRID,
    ICON_SAVE,
    ICON_PLAYERS,
    ICON_MORE,
    ICON_CLOCK,
    ICON_SHOVEL, /* these five are in the order of talus_tool */
    ICON_BUCKET,
    ICON_AXE,
    ICON_GUN,
    ICON_PHYSGUN,
    ICON_SKULL,
} Icon;

/* In the middle of `rect`. */
void ui_icon(Ui *ui, Rect rect, Icon icon, Color color);
void ui_large_icon(Ui *ui, Rect rect, Icon icon, float scale, Color color);

/* It has no face until it is pointed at or chosen. */
bool ui_icon_button(Ui *ui, Rect rect, Icon icon, bool chosen);

#endif
