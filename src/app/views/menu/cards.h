/* A page of the menu as a grid of cards, which the arrow keys can move among. */
#ifndef TALUS_APP_VIEWS_MENU_CARDS_H
#define TALUS_APP_VIEWS_MENU_CARDS_H

#include "app/views/views.h"

enum { NARROWEST_CARD = 230 }; /* points */

/* One frame's pass over a page. */
typedef struct Grid {
    Sandbox *sandbox;
    Rect body, row;
    Column column;
    float width;
    int32_t count;

    /* The best card so far for an arrow key to go to. */
    int32_t goal;
    Rect goal_rect;
    float goal_distance;
} Grid;

typedef struct Card {
    Rect rect, picture;
    bool is_lit, is_entered;
} Card;

Grid grid_begin(Sandbox *sandbox, Rect body);
Card grid_next(Grid *grid);
void grid_end(Grid *grid);

/* Puts a slot's worth of pixels, or NULL, in the gallery, and frees them. Returns the slot. */
int32_t card_hang(Sandbox *sandbox, uint64_t key, uint8_t *rgba);
void card_show_picture(Ui *ui, Rect rect, int32_t slot);

/* All but its picture. `size` may be zeros, and `mark` NULL. True if the card is chosen. */
bool card_finish(Ui *ui, Card card, const char *title, const char *about, const int32_t size[3],
                 bool is_endless, const char *mark);

#endif
