/* The drawer beside the world, and the panels that it holds. */
#ifndef TALUS_APP_VIEWS_DRAWERS_DRAWERS_H
#define TALUS_APP_VIEWS_DRAWERS_DRAWERS_H

#include "app/views/views.h"

/* drawer.c, and what it holds. A panel may put a button or a note at the right of `header`. */
void drawer_show(Sandbox *sandbox);
bool drawer_button(Ui *ui, Rect header, const char *label);
void drawer_give_way(Sandbox *sandbox); /* after a choice: in the compact layout, it shuts */
void drawer_note(Ui *ui, Rect header, const char *text);
void world_settings_show(Sandbox *sandbox, Rect header, Column *column);
void speed_settings_show(Sandbox *sandbox, Rect header, Column *column);
void control_settings_show(Sandbox *sandbox, Rect header, Column *column);
void access_settings_show(Sandbox *sandbox, Rect header, Column *column);
void picture_show(Sandbox *sandbox, Rect header, Column *column);
void mods_show(Sandbox *sandbox, Rect header, Column *column);
void tunables_show(Sandbox *sandbox, Rect header, Column *column);
void players_show(Sandbox *sandbox, Rect header, Column *column);
void stamps_show(Sandbox *sandbox, Rect header, Column *column);
void constructions_show(Sandbox *sandbox, Rect header, Column *column);
void author_show(Sandbox *sandbox, Rect header, Column *column);
void constructions_foot_show(Sandbox *sandbox, Rect *area); /* which it cuts from that */
void inspector_show(Sandbox *sandbox, Rect header, Column *column);
void inspector_mark(Sandbox *sandbox); /* outlines its cell in the world */

/* author_view.c */
void provider_menu_show(Sandbox *sandbox);

/* settings_view.c. A row of buttons, one for each of `words`, which end with NULL. */
bool words_row_show(Column *column, FormLabel label, const char *const *words, int32_t *chosen);

/* picture_view.c. A row for one of its settings, on any page. */
void picture_row_show(Sandbox *sandbox, Column *column, const RenderSetting *setting);

/* players_view.c. The player's name, which the menu asks for too. */
enum { NAME_LABEL_WIDTH = 84 }; /* points */
void name_row_show(Sandbox *sandbox, Column *column, const char *prompt);

#endif
