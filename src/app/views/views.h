/* The parts of the interface. Each lays itself out afresh in every frame. */
#ifndef TALUS_APP_VIEWS_VIEWS_H
#define TALUS_APP_VIEWS_VIEWS_H

#include "app/sandbox.h"

#define SEPARATOR "  \u00b7  "

enum { LABEL_BYTES = 512 };

/* The whole of it: what is always there, and then what floats. */
void panels_show(Sandbox *sandbox);
void popups_show(Sandbox *sandbox);

void sidebar_show(Sandbox *sandbox);
void toolbar_show(Sandbox *sandbox);
void tool_strip_show(Sandbox *sandbox);
void options_show(Sandbox *sandbox);
void time_bar_show(Sandbox *sandbox);
void status_show(Sandbox *sandbox);
void cursor_show(Sandbox *sandbox);
void help_show(Sandbox *sandbox);

/* buttons.c. A bar is filled by cutting controls from the ends of its row. */
typedef Rect Cut(Rect *row, float width);
Rect bar_row(Rect bar);
void bar_gap(Rect *row, Cut *cut); /* between groups */
void bar_rule(Ui *ui, Rect *row);  /* the same with a line, from the left */
void bar_button(Sandbox *sandbox, Rect *row, Cut *cut, const char *label, Action action);
void bar_icon(Sandbox *sandbox, Rect *row, Icon icon, Action action);
void action_hint(Ui *ui, Rect rect, Action action);
void hint_float(Ui *ui, Rect rect); /* for a control with no words of its own */
void hint_show(Sandbox *sandbox);

/* menu.c: a button that drops a popup, and a list to be that popup. */
typedef struct MenuItem {
    const char *name, *meaning;
    const char *key; /* may be NULL */
} MenuItem;
void menu_button(Sandbox *sandbox, Rect button, const char *label, Popup popup);
Rect menu_card(Sandbox *sandbox, float width, float height);
int32_t menu_show(Sandbox *sandbox, const MenuItem *items, int32_t count,
                  int32_t chosen); /* returns the chosen one */

/* property_view.c */
void property_options_show(Sandbox *sandbox, Rect row);
void property_menu_show(Sandbox *sandbox);

/* decoration_view.c and color_picker.c */
void decoration_options_show(Sandbox *sandbox, Rect row);
void paint_menu_show(Sandbox *sandbox);
void color_picker_show(Sandbox *sandbox);

/* clipboard_view.c */
typedef struct SizeText {
    char text[48];
} SizeText;
SizeText size_text(const int32_t size[3]);
void clipboard_options_show(Sandbox *sandbox, Rect row);
void clipboard_mark(Sandbox *sandbox); /* the selection and the ghost, in the world */

/* cursor.c. A box of cells, in either kind of world. */
void region_outline(Sandbox *sandbox, talus_region region, Color color);

/* view_menu.c */
void view_button_show(Sandbox *sandbox, Rect button);
void view_menu_show(Sandbox *sandbox);

/* picture_view.c */
SettingText picture_label(const char *word);
bool picture_is_ruled_out(const Sandbox *sandbox, const RenderSetting *setting); /* by another */

/* drawer.c, and what it holds. A panel may put a button or a note at the right of `header`. */
void drawer_show(Sandbox *sandbox);
bool drawer_button(Ui *ui, Rect header, const char *label);
void drawer_note(Ui *ui, Rect header, const char *text);
void picture_show(Sandbox *sandbox, Rect header, Column *column);
void mods_show(Sandbox *sandbox, Rect header, Column *column);
void tunables_show(Sandbox *sandbox, Rect header, Column *column);
void stamps_show(Sandbox *sandbox, Rect header, Column *column);
void inspector_show(Sandbox *sandbox, Rect header, Column *column);
void inspector_aim(Sandbox *sandbox, Point pointer); /* unpins the probe, if it finds a cell */
void inspector_mark(Sandbox *sandbox);               /* outlines its cell in the world */

#endif
