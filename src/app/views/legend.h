/* The key to a data view's colours, at the top right of the picture. */
#ifndef TALUS_APP_VIEWS_LEGEND_H
#define TALUS_APP_VIEWS_LEGEND_H

#include "app/settings/units.h"
#include "app/ui/ui.h"
#include "render/codes.h"
#include "render/ramps.h"

/* Draws nothing for a view that has no colour map, or in a viewport too small to hold it. */
void legend_show(Ui *ui, Rect viewport, int32_t view, TemperatureUnit unit);

/* How far down the viewport it reaches; 0 for a view that has none. */
float legend_depth(Rect viewport, int32_t view);

/* Where in that legend a value's colour is. */
Point legend_place(Rect viewport, const ColorMap *map, float value);

#endif
