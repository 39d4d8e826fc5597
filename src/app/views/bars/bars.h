/* What lies round the world. */
#ifndef TALUS_APP_VIEWS_BARS_BARS_H
#define TALUS_APP_VIEWS_BARS_BARS_H

#include "app/views/views.h"

void toolbar_show(Sandbox *sandbox);
void time_bar_show(Sandbox *sandbox);
void status_show(Sandbox *sandbox);
void tile_card_show(Sandbox *sandbox);
void console_show(Sandbox *sandbox);

/* tool_strip.c */
Icon tool_icon(Tool tool);
bool tool_button(Ui *ui, Rect button, Tool tool, bool chosen); /* with its name */
void tool_take_up(Sandbox *sandbox, Tool tool);
void tool_strip_show(Sandbox *sandbox);

/* sidebar.c. The search, and under it the matches or the palette. */
void materials_show(Sandbox *sandbox, Rect search_box, Rect area);
void sidebar_show(Sandbox *sandbox);

#endif
