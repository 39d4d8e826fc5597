/* The interface. Each part lays itself out afresh in every frame.
 *
 *     menu/      the menu and the loading screen, which take the whole window
 *     bars/      what lies round the world
 *     tools/     each tool's options
 *     marks/     what is drawn over the world
 *     drawers/   the panels beside it
 *     popups/    what floats over everything */
#ifndef TALUS_APP_VIEWS_VIEWS_H
#define TALUS_APP_VIEWS_VIEWS_H

#include "app/sandbox.h"
#include "app/ui/form.h"

enum { LABEL_BYTES = 512 };

/* Sliders are told apart by these, plus a place in their table. */
enum { PICTURE_SLIDERS = 1 << 20, HABIT_SLIDERS = 1 << 21, SLICE_SLIDER = 1 << 22 };

/* Where constructions' pictures' keys begin, in the gallery. */
static const uint64_t GHOST_PICTURES = 1ull << 62, DESIGN_PICTURES = 1ull << 63;

/* The whole of it: what is always there, and then what floats. */
void panels_show(Sandbox *sandbox);
void start_menu_show(Sandbox *sandbox); /* or one of these two, in their place */
void loading_show(Sandbox *sandbox);
void popups_show(Sandbox *sandbox);

/* panels.c. It is cut from the bottom of `corner`, and lies at the right. */
void badge_show(Ui *ui, Rect *corner, const char *label, Color color);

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

#endif
