/* The menu's pages. */
#ifndef TALUS_APP_VIEWS_MENU_MENU_H
#define TALUS_APP_VIEWS_MENU_MENU_H

#include "app/views/views.h"

void maps_page_show(Sandbox *sandbox, Rect header, Rect body);
void saves_page_show(Sandbox *sandbox, Rect header, Rect body);
void files_page_show(Sandbox *sandbox, Rect header, Rect body);
void join_page_show(Sandbox *sandbox, Rect header, Rect body);

void map_picture_show(Sandbox *sandbox, Rect rect, const Map *map);
void save_picture_show(Sandbox *sandbox, Rect rect, Entry *save);

/* start_menu.c. Brings the keyboard's highlight into view, if a key has just moved it. */
void menu_follow_highlight(Sandbox *sandbox, Rect body, Rect highlighted);

#endif
