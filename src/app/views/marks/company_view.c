/* What a game puts over the world: the others' cursors, the ghosts of a guest's own strokes, the
 * chat, and any trouble with the connection. */
#include "app/views/marks/marks.h"
#include "render/team.h"

#include <string.h>

enum {
    CHAT_WIDTH = 420,
    RECENT_REMARKS = 6,
    RECALLED_REMARKS = 14,
    PIP_RADIUS = 3,
    FARTHEST_NAME = 28,
    GHOST_ALPHA = 110
};

static const Color COLOR_NEWS = {182, 190, 206, 255};
static const double READING_SECONDS = 12, FADING_SECONDS = 1.5;
static const double PATIENCE_SECONDS = 0.6; /* before a wait is worth mentioning */
static const uint64_t NOTICEABLE_LAG = 2 * (uint64_t)TALUS_STEPS_PER_SECOND;

Color player_color(int32_t player) {
    return player == NO_PLAYER ? COLOR_ACCENT : team_color(player);
}

static void show_ghost(Sandbox *sandbox, const talus_command *command) {
    const bool adds = command->kind == TALUS_DRAW || command->kind == TALUS_GRAINS_POUR;
    if (!adds && command->kind != TALUS_PAINT) {
        return;
    }
    const talus_material_info info =
        describe_material(sandbox_materials(sandbox), command->material);
    const uint8_t *rgb = adds ? info.rgba : command->color;
    Color color = adds && command->material == TALUS_EMPTY ? COLOR_BACKDROP : color_opaque(rgb);
    color.alpha = GHOST_ALPHA;
    if (command->shape == TALUS_BOX) {
        talus_region box;
        for (int axis = 0; axis < 3; axis++) {
            box.origin[axis] = tl_min(command->from[axis], command->to[axis]);
            box.size[axis] = tl_max(command->from[axis], command->to[axis]) - box.origin[axis] + 1;
        }
        region_fill(sandbox, box, color);
        region_trace(sandbox, box, color);
    } else if (command->shape != TALUS_FLOOD) {
        sweep_show(sandbox, command->from,
                   command->shape == TALUS_BALL ? command->from : command->to, command->radius,
                   color);
    }
}

/* A brush that rests would pile up into a blot. */
static bool has_moved(const talus_command *command, const talus_command *before) {
    return !before || command->shape == TALUS_BOX ||
           memcmp(command->to, before->to, sizeof command->to) != 0;
}

void ghosts_show(Sandbox *sandbox) {
    const GameSeen *seen = &sandbox->together.game.seen;
    const Edits *waiting = &sandbox->editor.edits;
    const talus_command *before = NULL;
    if (!together_is_guest(sandbox)) {
        return;
    }
    for (int32_t index = 0; index < seen->ghost_count + waiting->count; index++) {
        const talus_command *command = index < seen->ghost_count
                                           ? &seen->ghosts[index]
                                           : &waiting->items[index - seen->ghost_count].command;
        if (has_moved(command, before)) {
            show_ghost(sandbox, command);
        }
        before = command;
    }
}

/* The name of one who is out of sight waits at the edge, on their side. */
static void show_cursor(Sandbox *sandbox, int32_t number) {
    Ui *ui = &sandbox->ui;
    const Glider *glider = &sandbox->together.gliders[number];
    const char *name = sandbox->together.game.seen.roster.players[number].name;
    const Color color = player_color(number);
    Point center;
    const float cell = camera_project(&sandbox->camera, glider->at, &center);
    if (cell <= 0) {
        return;
    }
    const float radius = (glider->radius + 0.5f) * cell;
    const bool is_in_sight = rect_holds(sandbox->layout.viewport, center);
    if (is_in_sight && radius > PIP_RADIUS + 1) {
        ui_ring(ui, center, radius, 3.5f, COLOR_SHADOW);
        ui_ring(ui, center, radius, 1.75f, color);
    }
    if (is_in_sight) {
        ui_dot(ui, center, PIP_RADIUS + 1, COLOR_SHADOW);
        ui_dot(ui, center, PIP_RADIUS, color);
    }
    const float gap = fminf(0.7f * radius, FARTHEST_NAME) + SPACE_SMALL;
    const Rect tag =
        rect_kept_in((Rect){center.x + gap, center.y - gap - LINE_HEIGHT,
                            ui_text_width(ui, TEXT_STRONG, name) + 2 * SPACE, LINE_HEIGHT},
                     rect_inset(sandbox->layout.viewport, SPACE_SMALL, SPACE_SMALL));
    ui_box(ui, tag, CORNER_RADIUS, is_in_sight ? color : COLOR_VEIL);
    ui_text(ui, tag, TEXT_STRONG, ALIGN_CENTER, is_in_sight ? COLOR_BACKDROP : color, name);
}

static void show_remark(Ui *ui, Rect *rest, const ChatLine *remark, float share) {
    const float indent = remark->name[0] ? ui_text_width(ui, TEXT_STRONG, remark->name) + SPACE : 0;
    const float width = fminf(ui_text_width(ui, TEXT_BODY, remark->text) + 1,
                              fmaxf(rest->width - indent - 2 * SPACE, CHAT_WIDTH / 4.0f));
    Rect row = rect_cut_bottom(rest, ui_paragraph_height(ui, width, remark->text) + SPACE_SMALL);
    rect_cut_bottom(rest, SPACE_SMALL / 2.0f);
    row.width = indent + width + 2 * SPACE;
    ui_box(ui, row, CORNER_RADIUS, color_thinned(COLOR_VEIL, share));
    row = rect_inset(row, SPACE, SPACE_SMALL / 2.0f);
    Rect name = rect_cut_left(&row, indent);
    ui_text(ui, rect_cut_top(&name, LINE_HEIGHT), TEXT_STRONG, ALIGN_LEFT,
            color_thinned(player_color(remark->player), share), remark->name);
    const Color color = remark->kind == NEWS_CHAT     ? COLOR_TEXT
                        : remark->kind == NEWS_NOTICE ? COLOR_NEWS
                                                      : COLOR_ERROR;
    ui_paragraph(ui, row, color_thinned(color, share), remark->text);
}

static void show_chat(Sandbox *sandbox, Rect rest) {
    Ui *ui = &sandbox->ui;
    Together *together = &sandbox->together;
    const bool is_typing = ui->focus == &together->remark;
    rest.width = fminf(rest.width, CHAT_WIDTH);
    if (is_typing) {
        const Rect line = rect_cut_bottom(&rest, CONTROL_HEIGHT);
        ui_shield(ui, line);
        ui_field(ui, line, 0, &together->remark, "Say something, and press Enter", false);
        rect_cut_bottom(&rest, SPACE_SMALL);
    }
    for (uint64_t age = 0; age < (is_typing ? RECALLED_REMARKS : RECENT_REMARKS); age++) {
        const ChatLine *remark = chat_line(&together->game.seen.chat, age);
        const double left = remark ? remark->time + READING_SECONDS - sandbox->frame_time : 0;
        if (!remark || (!is_typing && left <= 0) || rest.height < 2 * CONTROL_HEIGHT) {
            return;
        }
        show_remark(ui, &rest, remark, is_typing ? 1 : (float)fmin(1, left / FADING_SECONDS));
    }
}

/* False if all is as usual. */
static bool describe_standing(const Sandbox *sandbox, char label[LABEL_BYTES]) {
    const GameSeen *seen = &sandbox->together.game.seen;
    const bool has_waited = sandbox->frame_time > sandbox->together.playing_time + PATIENCE_SECONDS;
    if (seen->guest.state == GUEST_CALLING) {
        snprintf(label, LABEL_BYTES, "No connection. Calling the host again\u2026");
    } else if (seen->guest.state == GUEST_LOADING && has_waited) {
        snprintf(label, LABEL_BYTES, "Fetching the host's world, %.0f%%",
                 100.0 * seen->guest.loaded);
    } else if (seen->guest.behind > NOTICEABLE_LAG) {
        snprintf(label, LABEL_BYTES, "%d s behind the host",
                 (int)(seen->guest.behind / TALUS_STEPS_PER_SECOND));
    } else if (seen->roster.players[tl_max(seen->roster.own, 0)].is_spectator) {
        snprintf(label, LABEL_BYTES, "You are watching");
    } else {
        return false;
    }
    return true;
}

void company_show(Sandbox *sandbox, Rect room) {
    if (!game_is_on(&sandbox->together.game)) {
        return;
    }
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        if (sandbox->together.gliders[number].is_shown) {
            show_cursor(sandbox, number);
        }
    }
    char label[LABEL_BYTES];
    if (together_is_guest(sandbox) && describe_standing(sandbox, label)) {
        badge_show(&sandbox->ui, &room, label,
                   sandbox->together.game.seen.guest.state == GUEST_CALLING ? COLOR_ERROR
                                                                            : COLOR_ACCENT);
    }
    show_chat(sandbox, room);
}
