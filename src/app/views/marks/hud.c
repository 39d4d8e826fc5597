/* What a player on foot sees in place of the panels: the hotbar, their health, and their death. */
#include "app/views/marks/marks.h"

#include "app/walking/crosshair.h"

enum { GAUGE_HEIGHT = 8, FILL_HEIGHT = 3, CROSS_GAP = 4, CROSS_REACH = 9, HURT_BANDS = 12 };

static const Color COLOR_BLOOD = {190, 20, 16, 255};
static const Color COLOR_BREATH = {110, 196, 255, 255};
static const float HOTBAR_ICON = 1.5f; /* times the usual size */
static const float LOW_HEALTH = 0.3f;
static const float IMMERSION = 0.16f;              /* the cover of its tint */
static const float MILDEST = 5, HOTTEST_MILD = 45; /* Celsius; between them goes unmentioned */

static const char *const USES[TALUS_TOOLS][2] = {[TALUS_TOOL_SHOVEL] = {"dig", "dump"},
                                                 [TALUS_TOOL_BUCKET] = {"scoop", "pour"},
                                                 [TALUS_TOOL_AXE] = {"chop", NULL},
                                                 [TALUS_TOOL_GUN] = {"fire", "load"},
                                                 [TALUS_TOOL_PHYSGUN] = {"carry", "fling"}};

Icon held_icon(talus_tool tool) {
    return (Icon)(ICON_SHOVEL + (tool - TALUS_TOOL_SHOVEL));
}

static Color color_of(const Sandbox *sandbox, talus_material material) {
    const talus_material_info info = describe_material(sandbox_materials(sandbox), material);
    return color_opaque(info.rgba);
}

/* Centred, on a veil. It is cut from the bottom of `rest`. */
static void show_line(Ui *ui, Rect *rest, Color color, const char *text) {
    const Rect row = rect_cut_bottom(rest, LINE_HEIGHT + SPACE_SMALL);
    const Rect tag =
        rect_around(rect_center(row),
                    fminf(row.width, ui_text_width(ui, TEXT_BODY, text) + 2 * SPACE), row.height);
    ui_box(ui, tag, CORNER_RADIUS, COLOR_VEIL);
    ui_text(ui, tag, TEXT_BODY, ALIGN_CENTER, color, text);
    rect_cut_bottom(rest, SPACE_SMALL);
}

/* Of what the camera is in, or in 2D the head. The picture has a liquid's depth already. */
static void show_immersion(Sandbox *sandbox) {
    const Camera *camera = &sandbox->camera;
    const Aim aim = sandbox_aim(sandbox);
    const vec3s eye = camera->is_3d ? camera_pose(camera).eye
                                    : place_vector(walking_self(&sandbox->walking)->eye);
    const talus_material around = material_at_place(&aim, eye);
    const talus_movement movement = describe_material(aim.world, around).movement;
    if (around != TALUS_EMPTY && (movement == TALUS_LIQUID || movement == TALUS_POWDER)) {
        ui_box(&sandbox->ui, camera->viewport, 0,
               color_thinned(color_of(sandbox, around), IMMERSION));
    }
}

static void show_hurt(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const Walking *walking = &sandbox->walking;
    const Rect viewport = sandbox->layout.viewport;
    const float hurt = walking->feed.hurt * (sandbox->settings.reduced_flashing ? 0.4f : 1);
    const float band = viewport.height / (6 * HURT_BANDS);
    Rect rest = viewport;
    for (int index = HURT_BANDS; hurt > 0 && index > 0; index--) {
        const float share = (float)index / HURT_BANDS;
        const Color color = color_thinned(COLOR_BLOOD, 0.7f * hurt * share * share);
        ui_box(ui, rect_cut_top(&rest, roundf(band)), 0, color);
        ui_box(ui, rect_cut_bottom(&rest, roundf(band)), 0, color);
        ui_box(ui, rect_cut_left(&rest, roundf(band)), 0, color);
        ui_box(ui, rect_cut_right(&rest, roundf(band)), 0, color);
    }
}

static void show_crosshair(Sandbox *sandbox) {
    static const Point WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Walking *walking = &sandbox->walking;
    const talus_character_info *self = walking_self(walking);
    Point center = rect_center(sandbox->layout.viewport);
    if (!sandbox->camera.is_3d && walking->device == DEVICE_MOUSE) {
        center = sandbox->ui.input.pointer;
    } else if (!sandbox->camera.is_3d) {
        const vec3s aim = {{self->aim[0], self->aim[1], 0}};
        camera_project(&sandbox->camera,
                       glms_vec3_muladds(aim, 2 * self->height, place_vector(self->eye)), &center);
    }
    const float spread = CROSS_GAP * self->swing;
    for (size_t index = 0; index < TL_COUNT(WAYS); index++) {
        const Point from = point_less(center, point_scaled(WAYS[index], CROSS_GAP + spread));
        const Point to = point_less(center, point_scaled(WAYS[index], CROSS_REACH + spread));
        ui_round_line(&sandbox->ui, from, to, 3.5f, COLOR_SHADOW);
        ui_round_line(&sandbox->ui, from, to, 1.5f, COLOR_TEXT);
    }
}

static void show_gauge(Ui *ui, Rect bar, float share, Color color) {
    ui_box(ui, rect_inset(bar, -1, -1), bar.height / 2 + 1, COLOR_VEIL);
    if (share > 0) {
        bar.width = fmaxf(bar.height, bar.width * fminf(share, 1));
        ui_box(ui, bar, bar.height / 2, color);
    }
}

static void show_slot(Sandbox *sandbox, talus_tool tool) {
    Ui *ui = &sandbox->ui;
    const talus_cargo_info *load = &sandbox->walking.loads[tool];
    const bool is_held = tool == sandbox->walking.tool;
    const Color color = is_held ? COLOR_ACCENT : COLOR_TEXT;
    Rect slot = hotbar_slot(sandbox->layout.viewport, tool);
    char label[LABEL_BYTES];
    ui_box(ui, slot, CORNER_RADIUS, is_held ? COLOR_CHOSEN : COLOR_VEIL);
    ui_outline(ui, slot, CORNER_RADIUS, is_held ? COLOR_ACCENT : COLOR_RULE);
    slot = rect_inset(slot, SPACE - 2, SPACE_SMALL);
    const Rect corners = {slot.x, slot.y, slot.width, ICON_SIDE};
    snprintf(label, sizeof label, "%d", (int)tool);
    ui_text(ui, corners, TEXT_SMALL, ALIGN_LEFT, COLOR_QUIET, label);
    const Rect fill = rect_cut_bottom(&slot, FILL_HEIGHT);
    if (load->capacity > 0) {
        ui_box(ui, fill, 1, COLOR_TRACK);
        ui_box(ui,
               (Rect){fill.x, fill.y,
                      fill.width * fminf(1, (float)load->cells / (float)load->capacity),
                      fill.height},
               1, tool == TALUS_TOOL_GUN ? color : color_of(sandbox, load->material));
    }
    if (tool == TALUS_TOOL_GUN) {
        snprintf(label, sizeof label, "%u", load->cells);
        ui_text(ui, corners, TEXT_SMALL, ALIGN_RIGHT, load->cells ? color : COLOR_ERROR, label);
    }
    const bool is_loaded = load->cells > 0 && tool != TALUS_TOOL_GUN;
    ui_text(ui, rect_cut_bottom(&slot, LINE_HEIGHT - 2), TEXT_SMALL, ALIGN_CENTER, color,
            is_loaded ? describe_material(sandbox_materials(sandbox), load->material).name
                      : word_label(talus_tool_name(tool)).text);
    ui_large_icon(ui, slot, held_icon(tool), HOTBAR_ICON, color);
}

/* Health is always there; fuel and breath only when they are short. */
static void show_gauges(Sandbox *sandbox, Rect *rest) {
    Ui *ui = &sandbox->ui;
    const talus_character_info *self = walking_self(&sandbox->walking);
    const Rect first = hotbar_slot(sandbox->layout.viewport, TALUS_TOOL_SHOVEL);
    const Rect last = hotbar_slot(sandbox->layout.viewport, TALUS_TOOLS - 1);
    const struct {
        const char *name;
        float share;
        Color color;
    } gauges[] = {{"Health", self->health, self->health < LOW_HEALTH ? COLOR_ERROR : COLOR_READY},
                  {"Fuel", self->fuel, COLOR_ACCENT},
                  {"Breath", self->breath, COLOR_BREATH}};
    Rect row = rect_cut_bottom(rest, LINE_HEIGHT);
    row.x = first.x;
    row.width = last.x + last.width - first.x;
    const float width = (row.width - 2 * SPACE_SMALL) / 3;
    for (size_t index = 0; index < TL_COUNT(gauges); index++) {
        Rect tab = rect_cut_left(&row, width);
        rect_cut_left(&row, SPACE_SMALL);
        if (index == 0 || gauges[index].share < 1) {
            ui_box(ui, tab, CORNER_RADIUS, COLOR_VEIL);
            tab = rect_inset(tab, SPACE - 2, 0);
            ui_text(
                ui,
                rect_cut_left(&tab, ui_text_width(ui, TEXT_SMALL, gauges[index].name) + SPACE - 2),
                TEXT_SMALL, ALIGN_LEFT, COLOR_TEXT, gauges[index].name);
            show_gauge(ui, rect_inset(tab, 0, (LINE_HEIGHT - GAUGE_HEIGHT) / 2.0f),
                       gauges[index].share, gauges[index].color);
        }
    }
    rect_cut_bottom(rest, SPACE_SMALL);
}

static void show_load(Sandbox *sandbox, Rect *rest) {
    const talus_tool tool = sandbox->walking.tool;
    const talus_cargo_info *load = &sandbox->walking.loads[tool];
    char label[LABEL_BYTES];
    if (load->cells == 0) {
        return;
    }
    snprintf(label, sizeof label, "%s" SEPARATOR "%u of %u" SEPARATOR "%s",
             describe_material(sandbox_materials(sandbox), load->material).name, load->cells,
             load->capacity,
             temperature_text(habits_unit(&sandbox->habits), load->temperature).text);
    show_line(&sandbox->ui, rest,
              load->temperature > HOTTEST_MILD ? COLOR_ERROR
              : load->temperature < MILDEST    ? COLOR_BREATH
                                               : COLOR_TEXT,
              label);
}

static void show_advice(Sandbox *sandbox, Rect *rest) {
    Walking *walking = &sandbox->walking;
    const char *const *uses = USES[walking->tool];
    const bool is_pad = walking->device == DEVICE_PAD;
    char label[LABEL_BYTES];
    if (sandbox->paused || sandbox->together.game.seen.roster.is_paused) {
        snprintf(label, sizeof label, "Paused" SEPARATOR "%s plays",
                 is_pad ? "D-pad up" : sandbox_key_text(sandbox, ACTION_WALK_PAUSE).text);
        show_line(&sandbox->ui, rest, COLOR_ACCENT, together_is_guest(sandbox) ? "Paused" : label);
    } else if (walking->device == DEVICE_TOUCH) {
        return;
    } else if (sandbox->camera.is_3d && !walking->has_pointer && striding_is_heard(sandbox)) {
        snprintf(label, sizeof label, "Click to look around" SEPARATOR "%s pops out",
                 sandbox_key_text(sandbox, ACTION_WALK).text);
        show_line(&sandbox->ui, rest, COLOR_ACCENT, label);
    } else if (sandbox->frame_time < walking->advice_until &&
               walking_self(walking)->flags & TALUS_CHARACTER_ALIVE) {
        snprintf(label, sizeof label,
                 "%s to %s%s%s" SEPARATOR "Hold %s to fly" SEPARATOR "%s pops out",
                 is_pad ? "RT" : "Click", uses[0],
                 !uses[1] ? ""
                 : is_pad ? ", LT to "
                          : ", right click to ",
                 uses[1] ? uses[1] : "", is_pad ? "A" : sandbox_key_text(sandbox, ACTION_JUMP).text,
                 is_pad ? "Y" : sandbox_key_text(sandbox, ACTION_WALK).text);
        show_line(&sandbox->ui, rest, COLOR_TEXT, label);
    }
}

static void show_death(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    const talus_character_info *self = walking_self(&sandbox->walking);
    const Rect viewport = sandbox->layout.viewport;
    const char *matter = describe_material(sandbox_materials(sandbox), self->cause_material).name;
    const bool has_matter = matter[0] && self->cause_material != TALUS_EMPTY;
    const char *cause = talus_cause_name(self->cause);
    char label[LABEL_BYTES];
    ui_box(ui, viewport, 0, (Color){60, 4, 4, 120});
    Rect band = {viewport.x, viewport.y + roundf(viewport.height / 6), viewport.width,
                 2 * CONTROL_HEIGHT + 2 * LINE_HEIGHT + SPACE_LARGE};
    ui_box(ui, band, 0, COLOR_VEIL);
    rect_cut_top(&band, SPACE);
    snprintf(label, sizeof label, "%s%s%s", word_label(cause ? cause : "dead").text,
             has_matter ? SEPARATOR : "", has_matter ? matter : "");
    ui_text(ui, rect_cut_top(&band, 2 * CONTROL_HEIGHT - SPACE), TEXT_DISPLAY, ALIGN_CENTER,
            COLOR_ERROR, label);
    snprintf(label, sizeof label, "Killed by %s",
             self->killer == TALUS_NO_CHARACTER     ? "the world"
             : self->killer == sandbox->walking.own ? "your own hand"
                                                    : character_name(sandbox, self->killer).text);
    ui_text(ui, rect_cut_top(&band, LINE_HEIGHT), TEXT_STRONG, ALIGN_CENTER, COLOR_TEXT, label);
    snprintf(label, sizeof label, "Back in %.0f", fmax(1, ceil((double)self->seconds_to_respawn)));
    ui_text(ui, rect_cut_top(&band, LINE_HEIGHT), TEXT_BODY, ALIGN_CENTER, COLOR_QUIET, label);
}

static void show_thumbs(Sandbox *sandbox) {
    static const char *const LABELS[] = {
        [THUMB_JUMP] = "Jump", [THUMB_DIVE] = "Dive", [THUMB_LEAVE] = "Out", [THUMB_VIEW] = "View"};
    Ui *ui = &sandbox->ui;
    const Grip *grip = &sandbox->walking.grip;
    const Rect viewport = sandbox->layout.viewport;
    for (ThumbRole role = THUMB_JUMP; role <= (sandbox->camera.is_3d ? THUMB_VIEW : THUMB_LEAVE);
         role++) {
        const Rect button = thumb_button(viewport, role);
        const char *label =
            LABELS[role] ? LABELS[role] : USES[sandbox->walking.tool][role - THUMB_USE];
        if (label) {
            ui_dot(ui, rect_center(button), button.width / 2,
                   thumb_in(grip, role) ? COLOR_CHOSEN : COLOR_VEIL);
            ui_ring(ui, rect_center(button), button.width / 2, 1, COLOR_TRACK);
            ui_text(ui, button, TEXT_BODY, ALIGN_CENTER, COLOR_TEXT, word_label(label).text);
        }
    }
    const Thumb *stick = thumb_in(grip, THUMB_STICK);
    const Rect room = thumb_room(viewport);
    const Point center =
        stick ? stick->start
              : (Point){room.x + 2 * STICK_RADIUS, room.y + room.height - 2.5f * STICK_RADIUS};
    const Point pull = stick ? point_less(center, stick->place) : (Point){0};
    ui_dot(ui, center, STICK_RADIUS, COLOR_SHADOW);
    ui_ring(ui, center, STICK_RADIUS, 1, COLOR_TRACK);
    ui_dot(ui,
           point_less(center,
                      point_scaled(pull, STICK_RADIUS / fmaxf(STICK_RADIUS, point_length(pull)))),
           STICK_RADIUS / 2.5f, COLOR_CURSOR);
}

void hud_show(Sandbox *sandbox) {
    const Rect viewport = sandbox->layout.viewport;
    Rect rest = rect_inset(viewport, SPACE, 0);
    rest.height = hotbar_slot(viewport, TALUS_TOOL_SHOVEL).y - SPACE_SMALL - rest.y;
    if (walking_self(&sandbox->walking)->flags & TALUS_CHARACTER_ALIVE) {
        show_immersion(sandbox);
        show_hurt(sandbox);
        for (talus_tool tool = TALUS_TOOL_SHOVEL; tool < TALUS_TOOLS; tool++) {
            show_slot(sandbox, tool);
        }
        show_gauges(sandbox, &rest);
        show_load(sandbox, &rest);
        show_crosshair(sandbox);
    } else {
        show_death(sandbox);
    }
    if (sandbox->frame_time >= sandbox->notice.until) {
        rest.height = SPACE_LARGE + CONTROL_HEIGHT; /* in a notice's place */
        show_advice(sandbox, &rest);
    }
    if (sandbox->walking.device == DEVICE_TOUCH) {
        show_thumbs(sandbox);
    }
}
