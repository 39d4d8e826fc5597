/* The parts of the interface. Each lays itself out afresh in every frame. */
#ifndef TALUS_APP_VIEWS_VIEWS_H
#define TALUS_APP_VIEWS_VIEWS_H

#include "app/sandbox.h"
#include "app/ui/form.h"

#define SEPARATOR "  \u00b7  "

enum { LABEL_BYTES = 512 };

/* The whole of it: what is always there, and then what floats. */
void panels_show(Sandbox *sandbox);
void start_menu_show(Sandbox *sandbox); /* or one of these two, in their place */
void loading_show(Sandbox *sandbox);
void popups_show(Sandbox *sandbox);

void sidebar_show(Sandbox *sandbox);
void toolbar_show(Sandbox *sandbox);
void tool_strip_show(Sandbox *sandbox);
void options_show(Sandbox *sandbox);
void time_bar_show(Sandbox *sandbox);
void status_show(Sandbox *sandbox);
void cursor_show(Sandbox *sandbox);
void cursor_tag_show(Sandbox *sandbox);
void help_show(Sandbox *sandbox);
void joints_show(Sandbox *sandbox);
void signs_show(Sandbox *sandbox);
void slice_show(Sandbox *sandbox);
void awake_show(Sandbox *sandbox);
void profiler_show(Sandbox *sandbox);
void tile_card_show(Sandbox *sandbox);
void console_show(Sandbox *sandbox);
void ring_show(Sandbox *sandbox);
void dock_show(Sandbox *sandbox);

/* tool_strip.c */
Icon tool_icon(Tool tool);
bool tool_button(Ui *ui, Rect button, Tool tool, bool chosen); /* with its name */
void tool_take_up(Sandbox *sandbox, Tool tool);

/* sidebar.c. The search, and under it the matches or the palette. */
void materials_show(Sandbox *sandbox, Rect search_box, Rect area);

/* sheets.c. `height` is what the body would like. */
typedef struct Overlay {
    Rect card, header, body;
    bool shuts; /* at its end */
} Overlay;
Overlay sheet_begin(Sandbox *sandbox, const char *title, float height);
void sheet_end(Sandbox *sandbox, const Overlay *sheet);
void materials_sheet_show(Sandbox *sandbox);
void tools_sheet_show(Sandbox *sandbox);
void more_sheet_show(Sandbox *sandbox);

/* cards.c: the menu's pages of maps and saves, and the pictures of those. */
void maps_page_show(Sandbox *sandbox, Rect header, Rect body);
void saves_page_show(Sandbox *sandbox, Rect header, Rect body);
void map_picture_show(Sandbox *sandbox, Rect rect, const Map *map);
void save_picture_show(Sandbox *sandbox, Rect rect, Entry *save);

/* company_view.c and players_view.c. */
Color player_color(int32_t player);
void ghosts_show(Sandbox *sandbox);
void company_show(Sandbox *sandbox, Rect room);
void join_page_show(Sandbox *sandbox, Rect header, Rect body);

/* hud.c and scores_view.c */
typedef struct CharacterName {
    char text[PLAYER_NAME_BYTES];
} CharacterName;
CharacterName character_name(const Sandbox *sandbox, int32_t number);
Icon held_icon(talus_tool tool);
void hud_show(Sandbox *sandbox);
void names_show(Sandbox *sandbox);
void feed_show(Sandbox *sandbox);
void scoreboard_show(Sandbox *sandbox);

/* panels.c. It is cut from the bottom of `corner`, and lies at the right. */
void badge_show(Ui *ui, Rect *corner, const char *label, Color color);

/* files_view.c */
void files_page_show(Sandbox *sandbox, Rect header, Rect body);

/* start_menu.c. Brings the keyboard's highlight into view, if a key has just moved it. */
void menu_follow_highlight(Sandbox *sandbox, Rect body, Rect highlighted);

/* buttons.c. A bar is filled by cutting controls from the ends of its row. */
Rect bar_row(Rect bar);
Rect bar_controls(const Ui *ui, Rect bar); /* the same, but for a finger in the compact layout */
void bar_gap(Rect *row, Cut *cut);         /* between groups */
void bar_rule(Ui *ui, Rect *row);          /* the same with a line, from the left */
void bar_button(Sandbox *sandbox, Rect *row, Cut *cut, const char *label, Action action);
void bar_icon(Sandbox *sandbox, Rect *row, Cut *cut, Icon icon, Action action);
bool action_button(Sandbox *sandbox, Rect button, const char *label,
                   Action action); /* true if it is to be done */
void action_hint(Sandbox *sandbox, Rect rect, Action action);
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
Aim placing_aim(const Sandbox *sandbox);
void clipboard_options_show(Sandbox *sandbox, Rect row);
void clipboard_mark(Sandbox *sandbox); /* the selection and the ghost, in the world */

/* build_view.c and author_view.c */
void build_options_show(Sandbox *sandbox, Rect row);
void build_mark(Sandbox *sandbox); /* the ghost, in the world */
void variant_menu_show(Sandbox *sandbox);
void provider_menu_show(Sandbox *sandbox);
Phrase findings_text(bool has_failed, int32_t problem_count); /* empty if all is well */

/* Where their pictures' keys begin, in the gallery. */
static const uint64_t GHOST_PICTURES = 1ull << 62, DESIGN_PICTURES = 1ull << 63;

/* options.c */
void brush_size_show(Sandbox *sandbox, Rect *row, int32_t size);

/* cursor.c. A box of cells, in either kind of world. */
void region_outline(Sandbox *sandbox, talus_region region, Color color);
void region_trace(Sandbox *sandbox, talus_region region, Color color); /* thinly */
void region_fill(Sandbox *sandbox, talus_region region, Color color);  /* only in 2D */

/* cursor.c. The way of a round brush. */
void sweep_show(Sandbox *sandbox, const int32_t from[3], const int32_t to[3], float radius,
                Color color);

/* view_menu.c */
void view_button_show(Sandbox *sandbox, Rect button);
void view_menu_show(Sandbox *sandbox);

/* settings_view.c. A row of buttons, one for each of `words`, which end with NULL. */
bool words_row_show(Column *column, FormLabel label, const char *const *words, int32_t *chosen);

/* picture_view.c. A row for one of its settings, on any page. */
void picture_row_show(Sandbox *sandbox, Column *column, const RenderSetting *setting);

/* Sliders are told apart by these, plus a place in their table. */
enum { PICTURE_SLIDERS = 1 << 20, HABIT_SLIDERS = 1 << 21, SLICE_SLIDER = 1 << 22 };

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

#endif
