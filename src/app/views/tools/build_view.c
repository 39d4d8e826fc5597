/* The Build tool's options, and its ghost in the world. The ghost is a picture, which is cut into
 * tiles to fit the renderer's slots. */
#include "app/views/marks/marks.h"
#include "app/views/popups/popups.h"
#include "app/views/tools/tools.h"

#include <stdlib.h>
#include <string.h>

enum {
    TILES_ACROSS = 2,
    TILES_DOWN = 3,
    VARIANT_WIDTH = 124, /* points */
    FINDINGS_WIDTH = 96,
};

static const float GHOST_OPACITY = 0.72f;
static const char SHUFFLE[] = "Shuffle";

/* On whole pixels, and a pixel for each unless that would be more than the tiles hold. */
static Canvas plan_canvas(Rect area, float scale) {
    const float x = floorf(area.x * scale);
    const float y = floorf(area.y * scale);
    const float width = ceilf((area.x + area.width) * scale) - x;
    const float height = ceilf((area.y + area.height) * scale) - y;
    return (Canvas){{x / scale, y / scale, width / scale, height / scale},
                    {tl_min((int32_t)width, TILES_ACROSS * SLOT_WIDTH),
                     tl_min((int32_t)height, TILES_DOWN * SLOT_HEIGHT)},
                    GHOST_OPACITY};
}

static bool is_same_pose(const GhostPose *one, const GhostPose *other) {
    return brief_equal(&one->brief, &other->brief) &&
           memcmp(one->site.at, other->site.at, sizeof one->site.at) == 0 &&
           one->site.turns == other->site.turns && camera_equal(&one->camera, &other->camera) &&
           one->canvas.area.x == other->canvas.area.x &&
           one->canvas.area.y == other->canvas.area.y &&
           memcmp(one->canvas.size, other->canvas.size, sizeof one->canvas.size) == 0;
}

/* In the canvas's pixels. Its size is not above 0 if the canvas does not reach it. */
static talus_region tile_region(const Canvas *canvas, int32_t tile) {
    const int32_t x = tile % TILES_ACROSS * SLOT_WIDTH;
    const int32_t y = tile / TILES_ACROSS * SLOT_HEIGHT;
    return (talus_region){
        {x, y},
        {tl_min(SLOT_WIDTH, canvas->size[0] - x), tl_min(SLOT_HEIGHT, canvas->size[1] - y)}};
}

static void hang_tiles(Sandbox *sandbox, const Canvas *canvas, const Color *pixels) {
    Color *part = malloc(sizeof(Color) * SLOT_WIDTH * SLOT_HEIGHT);
    for (int32_t tile = 0; part && pixels && tile < TILES_ACROSS * TILES_DOWN; tile++) {
        const talus_region region = tile_region(canvas, tile);
        if (region.size[0] <= 0 || region.size[1] <= 0) {
            continue;
        }
        for (int32_t y = 0; y < region.size[1]; y++) {
            memcpy(part + index_in(region.size, 0, y, 0),
                   pixels + (ptrdiff_t)(region.origin[1] + y) * canvas->size[0] + region.origin[0],
                   sizeof(Color) * (size_t)region.size[0]);
        }
        gallery_hang(&sandbox->gallery, sandbox->renderer, GHOST_PICTURES + (uint64_t)tile,
                     (const uint8_t *)part, region.size);
    }
    free(part);
}

/* False if any has lost its slot. */
static bool show_tiles(Sandbox *sandbox, const Canvas *canvas) {
    const Point pixel = {canvas->area.width / (float)canvas->size[0],
                         canvas->area.height / (float)canvas->size[1]};
    for (int32_t tile = 0; tile < TILES_ACROSS * TILES_DOWN; tile++) {
        const talus_region region = tile_region(canvas, tile);
        const Point size = {(float)region.size[0], (float)region.size[1]};
        if (size.x <= 0 || size.y <= 0) {
            continue;
        }
        const int32_t slot = gallery_find(&sandbox->gallery, GHOST_PICTURES + (uint64_t)tile);
        if (slot == NO_SLOT) {
            return false;
        }
        ui_image(&sandbox->ui,
                 (Rect){canvas->area.x + pixel.x * (float)region.origin[0],
                        canvas->area.y + pixel.y * (float)region.origin[1], pixel.x * size.x,
                        pixel.y * size.y},
                 0, slot, size);
    }
    return true;
}

static void show_ghost(Sandbox *sandbox, const Model *model, const Site *site) {
    const Likeness *likeness = &model->likenesses[site->turns];
    talus_region box = region_of_size(likeness->size);
    for (int axis = 0; axis < 3; axis++) {
        box.origin[axis] = site->at[axis] + model->corners[site->turns][axis];
    }
    const Rect area = rect_common(likeness_area(likeness, box.origin, &sandbox->camera),
                                  sandbox->layout.viewport);
    if (area.width == 0 || area.height == 0) {
        return;
    }
    const GhostPose pose = {model->brief, *site, sandbox->camera,
                            plan_canvas(area, sandbox->ui.scale)};
    if (!is_same_pose(&pose, &sandbox->building.ghost)) {
        Color *pixels = likeness_paint(likeness, box.origin, &sandbox->camera, &pose.canvas);
        hang_tiles(sandbox, &pose.canvas, pixels);
        free(pixels);
    }
    box.origin[1] = site->at[1];
    box.size[1] = 0;
    region_outline(sandbox, box, COLOR_ACCENT);
    sandbox->building.ghost = show_tiles(sandbox, &pose.canvas) ? pose : (GhostPose){0};
}

void build_mark(Sandbox *sandbox) {
    const Yard *yard = &sandbox->building.yard;
    const Model *model = yard_model(yard);
    const Aim aim = placing_aim(sandbox);
    Site site;
    if (model && model->construction && yard_aim(yard, &aim, &sandbox->camera, &site)) {
        show_ghost(sandbox, model, &site);
    }
}

void variant_menu_show(Sandbox *sandbox) {
    Yard *yard = &sandbox->building.yard;
    const Design *design = yard_chosen(yard);
    DropdownItem items[1 + CONSTRUCTION_MOST_VARIANTS] = {
        {SHUFFLE, "Any of them, by chance", NULL}};
    SettingText labels[CONSTRUCTION_MOST_VARIANTS];
    const int32_t count = design ? design->info.variant_count : 0;
    for (int32_t index = 0; index < count; index++) {
        labels[index] = word_label(design->info.variants[index]);
        items[1 + index] = (DropdownItem){labels[index].text, "", NULL};
    }
    yard->variant = dropdown_show(sandbox, items, 1 + count, 1 + yard->variant) - 1;
}

Phrase findings_text(bool has_failed, int32_t problem_count) {
    Phrase phrase = {""};
    if (has_failed) {
        snprintf(phrase.text, sizeof phrase.text, "It fails");
    } else if (problem_count > 0) {
        snprintf(phrase.text, sizeof phrase.text, "%d problem%s", problem_count,
                 problem_count == 1 ? "" : "s");
    }
    return phrase;
}

static void show_findings(Sandbox *sandbox, Rect row) {
    const Model *model = yard_model(&sandbox->building.yard);
    Ui *ui = &sandbox->ui;
    if (!model) {
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, "Building\u2026");
        return;
    }
    const Phrase findings = findings_text(
        !model->construction,
        model->construction ? construction_describe(model->construction).problem_count : 0);
    if (!findings.text[0]) {
        return;
    }
    const Rect button = rect_cut_left(&row, FINDINGS_WIDTH);
    if (ui_item(ui, button, false)) {
        sandbox_show_drawer(sandbox, DRAWER_CONSTRUCTIONS);
    }
    ui_text(ui, button, TEXT_BODY, ALIGN_CENTER, COLOR_ERROR, findings.text);
}

void build_options_show(Sandbox *sandbox, Rect row) {
    const Yard *yard = &sandbox->building.yard;
    const Design *design = yard_chosen(yard);
    const bool is_compact = sandbox->layout.is_compact;
    if (!is_compact) {
        brush_size_show(sandbox, &row, yard->size);
        bar_rule(&sandbox->ui, &row);
    }
    if (design && design->info.variant_count > 0) {
        const Rect button = rect_cut_left(&row, VARIANT_WIDTH);
        const bool is_any = yard->variant < 0 || yard->variant >= design->info.variant_count;
        action_hint(sandbox, button, ACTION_NEXT_VARIANT);
        dropdown_button(sandbox, button,
                        word_label(is_any ? SHUFFLE : design->info.variants[yard->variant]).text,
                        POPUP_VARIANTS);
        rect_cut_left(&row, SPACE_SMALL);
    }
    bar_button(sandbox, &row, rect_cut_left, "New seed", ACTION_NEW_SEED);
    bar_button(sandbox, &row, rect_cut_left, sandbox->camera.is_3d ? "Turn" : "Mirror",
               sandbox->camera.is_3d ? ACTION_ROTATE : ACTION_MIRROR);
    bar_button(sandbox, &row, is_compact ? rect_cut_left : rect_cut_right, "Constructions",
               ACTION_CONSTRUCTIONS);
    bar_gap(&row, rect_cut_left);
    show_findings(sandbox, row);
}
