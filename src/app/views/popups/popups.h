/* What floats over everything, one at a time. */
#ifndef TALUS_APP_VIEWS_POPUPS_POPUPS_H
#define TALUS_APP_VIEWS_POPUPS_POPUPS_H

#include "app/views/views.h"

void help_show(Sandbox *sandbox);
void ring_show(Sandbox *sandbox);

/* sheets.c */
void materials_sheet_show(Sandbox *sandbox);
void tools_sheet_show(Sandbox *sandbox);
void more_sheet_show(Sandbox *sandbox);

/* view_menu.c */
void view_button_show(Sandbox *sandbox, Rect button);
void view_menu_show(Sandbox *sandbox);

/* dropdown.c: a button that drops a popup, and a list to be that popup. */
typedef struct DropdownItem {
    const char *name, *meaning;
    const char *key; /* may be NULL */
} DropdownItem;
void dropdown_button(Sandbox *sandbox, Rect button, const char *label, Popup popup);
Rect dropdown_card(Sandbox *sandbox, float width, float height);
int32_t dropdown_show(Sandbox *sandbox, const DropdownItem *items, int32_t count,
                      int32_t chosen); /* returns the chosen one */

#endif
