/* Who is who among the characters: their names, the kill feed, medals and the scoreboard. */
#include "app/views/marks/marks.h"

enum { BOARD_WIDTH = 460, FIGURE_WIDTH = 64, MEDAL_RADIUS = 15 }; /* points */

static const Color COLOR_DEAD = {255, 150, 170, 255};
static const float NAME_HEIGHT = 1.15f; /* of the character's */
static const double POPPING_SECONDS = 0.2;

static const Player *player_of(const Sandbox *sandbox, int32_t number) {
    const Roster *roster = &sandbox->together.game.seen.roster;
    return number < MOST_PLAYERS && roster->players[number].is_present ? &roster->players[number]
                                                                       : NULL;
}

CharacterName character_name(const Sandbox *sandbox, int32_t number) {
    const Player *player = player_of(sandbox, number);
    CharacterName name;
    if (player || number == sandbox->walking.own) {
        snprintf(name.text, sizeof name.text, "%s", player ? player->name : "You");
    } else {
        snprintf(name.text, sizeof name.text, "Character %d", number);
    }
    return name;
}

/* In 3D, a wall hides it. */
static void show_name(Sandbox *sandbox, int32_t number) {
    Ui *ui = &sandbox->ui;
    const Camera *camera = &sandbox->camera;
    const talus_character_info *other = &sandbox->walking.cast[number];
    vec3s above = place_vector(other->position);
    Point at;
    above.y += NAME_HEIGHT * other->height;
    if (camera_project(camera, above, &at) <= 0 ||
        (camera->is_3d && sandbox->walking.is_on &&
         riding_clear_share(sandbox, camera_pose(camera).eye, place_vector(other->eye)) < 1)) {
        return;
    }
    const CharacterName name = character_name(sandbox, number);
    const Rect tag =
        rect_around((Point){at.x, at.y - LINE_HEIGHT / 2.0f},
                    ui_text_width(ui, TEXT_STRONG, name.text) + 2 * SPACE, LINE_HEIGHT);
    ui_box(ui, tag, CORNER_RADIUS, COLOR_VEIL);
    ui_text(ui, tag, TEXT_STRONG, ALIGN_CENTER, player_color(number), name.text);
}

void names_show(Sandbox *sandbox) {
    const Walking *walking = &sandbox->walking;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        if (walking->cast[number].flags & TALUS_CHARACTER_ALIVE &&
            (number != walking->own || !walking->is_on)) {
            show_name(sandbox, number);
        }
    }
}

static void show_word(Ui *ui, Rect *row, TextStyle style, Color color, const char *word) {
    ui_text(ui, rect_cut_left(row, ui_text_width(ui, style, word) + SPACE), style, ALIGN_LEFT,
            color, word);
}

/* The killer, their tool, the victim and the cause. */
static void show_death(Sandbox *sandbox, Rect row, const Death *death) {
    Ui *ui = &sandbox->ui;
    const float share = feed_strength(death->time, sandbox->frame_time);
    const bool has_killer = death->killer != TALUS_NO_CHARACTER;
    const CharacterName victim = character_name(sandbox, death->victim);
    const CharacterName killer = character_name(sandbox, has_killer ? death->killer : 0);
    const char *cause = death->cause ? talus_cause_name(death->cause) : "";
    row = rect_cut_right(
        &row, ui_text_width(ui, TEXT_STRONG, victim.text) + ui_text_width(ui, TEXT_BODY, cause) +
                  ICON_SIDE + 4 * SPACE +
                  (has_killer ? ui_text_width(ui, TEXT_STRONG, killer.text) + SPACE : 0));
    ui_box(ui, row, CORNER_RADIUS, color_thinned(COLOR_VEIL, share));
    rect_cut_left(&row, SPACE);
    if (has_killer) {
        show_word(ui, &row, TEXT_STRONG, color_thinned(player_color(death->killer), share),
                  killer.text);
    }
    ui_icon(ui, rect_cut_left(&row, ICON_SIDE), death->tool ? held_icon(death->tool) : ICON_SKULL,
            color_thinned(COLOR_TEXT, share));
    rect_cut_left(&row, SPACE);
    show_word(ui, &row, TEXT_STRONG, color_thinned(player_color(death->victim), share),
              victim.text);
    show_word(ui, &row, TEXT_BODY, color_thinned(COLOR_TEXT, share), cause);
}

static void show_medal(Sandbox *sandbox, Rect row, const Medal *medal) {
    Ui *ui = &sandbox->ui;
    const float share = feed_strength(medal->time, sandbox->frame_time);
    const float pop =
        habit_is_on(&sandbox->habits, HABIT_REDUCED_MOTION)
            ? 0
            : (float)fmax(0, 1 - (sandbox->frame_time - medal->time) / POPPING_SECONDS);
    const char *name = talus_medal_name(medal->bit);
    row.width = ui_text_width(ui, TEXT_TITLE, name) + row.height + SPACE_LARGE + SPACE_SMALL;
    ui_box(ui, row, row.height / 2, color_thinned(COLOR_VEIL, share));
    const Rect badge = rect_cut_left(&row, row.height);
    ui_dot(ui, rect_center(badge), MEDAL_RADIUS * (1 + pop), color_thinned(COLOR_ACCENT, share));
    ui_large_icon(ui, badge, ICON_STAR, 1.3f + pop, color_thinned(COLOR_BACKDROP, share));
    rect_cut_left(&row, SPACE_SMALL);
    ui_text(ui, row, TEXT_TITLE, ALIGN_LEFT, color_thinned(COLOR_ACCENT, share), name);
}

void feed_show(Sandbox *sandbox) {
    const Feed *feed = &sandbox->walking.feed;
    Rect rest = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    Rect medals = {rest.x + SPACE, rest.y + roundf(0.45f * rest.height), rest.width, 0};
    for (int32_t index = feed->death_count; index-- > 0;) {
        show_death(sandbox, rect_cut_top(&rest, CONTROL_HEIGHT), &feed->deaths[index]);
        rect_cut_top(&rest, SPACE_SMALL);
    }
    for (int32_t index = feed->medal_count; index-- > 0;) {
        show_medal(sandbox, rect_cut_top(&medals, 2 * MEDAL_RADIUS + SPACE), &feed->medals[index]);
        rect_cut_top(&medals, SPACE_SMALL);
    }
}

/* Most kills first, and then fewest deaths. Returns how many there are. */
static int32_t rank(const Sandbox *sandbox, int32_t order[TALUS_MAX_CHARACTERS]) {
    const talus_character_info *cast = sandbox->walking.cast;
    int32_t count = 0;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        if (!player_of(sandbox, number) && !(cast[number].flags & TALUS_CHARACTER_PRESENT)) {
            continue;
        }
        int32_t place = count++;
        for (; place > 0; place--) {
            const talus_character_info *above = &cast[order[place - 1]];
            if (above->kills != cast[number].kills ? above->kills > cast[number].kills
                                                   : above->deaths <= cast[number].deaths) {
                break;
            }
            order[place] = order[place - 1];
        }
        order[place] = number;
    }
    return count;
}

static void show_figure(Ui *ui, Rect *row, Color color, int64_t figure) {
    char text[24] = "\u2013";
    if (figure >= 0) {
        snprintf(text, sizeof text, "%lld", (long long)figure);
    }
    ui_text(ui, rect_cut_right(row, FIGURE_WIDTH), TEXT_BODY, ALIGN_RIGHT, color, text);
}

static void show_score(Sandbox *sandbox, Rect row, int32_t number) {
    Ui *ui = &sandbox->ui;
    const talus_character_info *info = &sandbox->walking.cast[number];
    const Player *player = player_of(sandbox, number);
    const Color color = info->flags & TALUS_CHARACTER_ALIVE     ? COLOR_TEXT
                        : info->flags & TALUS_CHARACTER_PRESENT ? COLOR_DEAD
                                                                : COLOR_QUIET;
    if (number == sandbox->walking.own) {
        ui_box(ui, rect_inset(row, -SPACE, 1), CORNER_RADIUS, COLOR_CHOSEN);
    }
    ui_dot(ui, rect_center(rect_cut_left(&row, SPACE)), SPACE_SMALL, player_color(number));
    rect_cut_left(&row, SPACE);
    show_figure(ui, &row, color, player ? player->ping : -1);
    show_figure(ui, &row, color, info->deaths);
    show_figure(ui, &row, color, info->kills);
    ui_text(ui, row, TEXT_STRONG, ALIGN_LEFT, color, character_name(sandbox, number).text);
}

void scoreboard_show(Sandbox *sandbox) {
    static const char *const HEADINGS[] = {"PING", "DEATHS", "KILLS"};
    Ui *ui = &sandbox->ui;
    const Rect room = rect_inset(sandbox->layout.viewport, SPACE_LARGE, SPACE_LARGE);
    int32_t order[TALUS_MAX_CHARACTERS];
    const int32_t count = tl_min(rank(sandbox, order), (int32_t)room.height / CONTROL_HEIGHT - 2);
    Rect card = rect_around(rect_center(room), fminf(BOARD_WIDTH, room.width),
                            (float)(count + 2) * CONTROL_HEIGHT);
    ui_card(ui, card);
    card = rect_inset(card, SPACE_LARGE, SPACE);
    Rect title = rect_cut_top(&card, CONTROL_HEIGHT + SPACE);
    for (size_t index = 0; index < TL_COUNT(HEADINGS); index++) {
        ui_text(ui, rect_cut_right(&title, FIGURE_WIDTH), TEXT_CAPTION, ALIGN_RIGHT, COLOR_QUIET,
                HEADINGS[index]);
    }
    ui_text(ui, title, TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT, sandbox->name);
    for (int32_t place = 0; place < count; place++) {
        show_score(sandbox, rect_cut_top(&card, CONTROL_HEIGHT), order[place]);
    }
}
