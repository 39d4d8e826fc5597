/* The menu's page for joining a game. */
#include "app/views/drawers/drawers.h"
#include "app/views/menu/menu.h"

#include <ctype.h>

enum { JOIN_WIDTH = 620, JOIN_BUTTON_WIDTH = 84 }; /* points */

void join_page_show(Sandbox *sandbox, Rect header, Rect body) {
    (void)header;
    Ui *ui = &sandbox->ui;
    Together *together = &sandbox->together;
    Column column = column_begin(ui, rect_cut_left(&body, fminf(body.width, JOIN_WIDTH)),
                                 &sandbox->menu.scrolls[PAGE_JOIN]);
    column_text(&column, 0, COLOR_QUIET,
                "Paste the invite that a host has sent you. To be the host, open any world and "
                "press Host.");
    column_row(&column, SPACE_LARGE);
    name_row_show(sandbox, &column, "Guest");
    column_row(&column, SPACE);
    Rect row = column_row(&column, CONTROL_HEIGHT);
    ui_text(ui, rect_cut_left(&row, NAME_LABEL_WIDTH), TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, "Invite");
    const bool has_failed = together->failure.status != TALUS_OK;
    const bool joins = ui_button(ui, rect_cut_right(&row, JOIN_BUTTON_WIDTH), "Join", true);
    rect_cut_right(&row, SPACE);
    ui_field(ui, row, 0, &together->invite, "ws://\u2026", has_failed);
    column_row(&column, SPACE_LARGE);
    if (has_failed) {
        char words[NOTICE_BYTES];
        snprintf(words, sizeof words, "%.1000s", together->failure.message);
        words[0] = (char)toupper((unsigned char)words[0]);
        column_text(&column, NAME_LABEL_WIDTH, COLOR_ERROR, words);
    }
    if (game_is_on(&together->game)) {
        column_text(&column, NAME_LABEL_WIDTH, COLOR_ACCENT,
                    together->game.host ? "Joining ends the game that you are hosting."
                                        : "Joining leaves the game that you are in.");
    }
    column_end(&column);
    if (joins) {
        joining_begin(sandbox, together->invite.text);
    }
}
