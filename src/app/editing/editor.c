#include "app/editing/editor.h"

#include "base/describe.h"

#include <stdio.h>
#include <string.h>

enum { STEP_NAME_BYTES = 256 };

talus_material aim_material(const Aim *aim) {
    Pick pick;
    talus_cell cell = {.struct_size = sizeof cell};
    if (pick_surface(aim->world, &aim->bounds, aim->ray, &pick)) {
        talus_world_cell(aim->world, pick.cell[0], pick.cell[1], pick.cell[2], &cell, NULL);
    }
    return cell.material;
}

static talus_command follow(Editor *editor, const Aim *aim) {
    return stroke_continue(&editor->stroke, editor->brush.radius, aim->ray, aim->running);
}

/* A stroke is marked when it first changes something. */
static bool submit_first(Editor *editor, const talus_world *world, const talus_command *command,
                         talus_error *error) {
    static const char *const FIGURES[] = {"stroke", "line", "box", "fill"};
    const Brush *brush = &editor->stroke.brush;
    talus_material_info info = {.struct_size = sizeof info};
    const char *subject = TOOLS[brush_erases(brush) ? TOOL_ERASE : brush->tool].name;
    if (brush_draws(brush) &&
        talus_material_describe(world, brush->material, &info, NULL) == TALUS_OK) {
        subject = info.name;
    }
    char name[STEP_NAME_BYTES];
    snprintf(name, sizeof name, "%s %s", subject, FIGURES[brush->figure]);
    uint32_t marked = 0;
    talus_status status = talus_history_submit(editor->history, name, command, &marked, error);
    editor->marked = marked;
    return status == TALUS_OK;
}

static bool apply(Editor *editor, const Aim *aim, talus_error *error) {
    talus_command command = follow(editor, aim);
    editor->stroking = editor->marked ? talus_world_submit(aim->world, &command, error) == TALUS_OK
                                      : submit_first(editor, aim->world, &command, error);
    return editor->stroking;
}

/* Drawing fills air, and everything else takes matter. */
static bool has_something_to_fill(const Stroke *stroke, const talus_world *world) {
    talus_cell cell = {.struct_size = sizeof cell};
    const Brush *brush = &stroke->brush;
    if (talus_world_cell(world, stroke->at[0], stroke->at[1], stroke->at[2], &cell, NULL) !=
        TALUS_OK) {
        return false;
    }
    return cell.material == TALUS_EMPTY ? brush_draws(brush) : !brush_adds(brush);
}

bool editor_press(Editor *editor, Brush brush, const Aim *aim, talus_error *error) {
    editor->stroking = stroke_begin(&editor->stroke, brush, aim->world, &aim->bounds, aim->ray);
    editor->marked = false;
    Figure figure = editor->stroke.brush.figure;
    bool acts_now = figure == FIGURE_FREEHAND ||
                    (figure == FIGURE_FILL && has_something_to_fill(&editor->stroke, aim->world));
    return !editor->stroking || !acts_now || apply(editor, aim, error);
}

bool editor_move(Editor *editor, const Aim *aim, talus_error *error) {
    const Brush *brush = &editor->stroke.brush;
    if (editor->stroking && (brush->figure == FIGURE_LINE || brush->figure == FIGURE_BOX)) {
        follow(editor, aim);
    }
    return brush_builds_up(brush) || editor_hold(editor, aim, error);
}

bool editor_hold(Editor *editor, const Aim *aim, talus_error *error) {
    return !editor->stroking || editor->stroke.brush.figure != FIGURE_FREEHAND ||
           apply(editor, aim, error);
}

static bool has_way_to_go(const Editor *editor, const Aim *aim) {
    Stroke trial = editor->stroke;
    stroke_continue(&trial, editor->brush.radius, aim->ray, aim->running);
    return memcmp(trial.at, editor->stroke.at, sizeof trial.at) != 0;
}

bool editor_release(Editor *editor, const Aim *aim, talus_error *error) {
    Figure figure = editor->stroke.brush.figure;
    bool acts = editor->stroking && editor->stroke.brush.tool != TOOL_SELECT &&
                (figure == FIGURE_FREEHAND ? has_way_to_go(editor, aim) : figure != FIGURE_FILL);
    bool done = !acts || apply(editor, aim, error);
    editor->stroking = false;
    return done;
}

bool editor_clear(Editor *editor, talus_world *world, talus_error *error) {
    talus_world_info info = describe_world(world);
    talus_command stop_sources = {.struct_size = sizeof stop_sources, .kind = TALUS_CANCEL};
    talus_command erase = {.struct_size = sizeof erase,
                           .to = {info.size[0] - 1, info.size[1] - 1, info.size[2] - 1}};
    editor->stroking = false;
    return talus_history_mark(editor->history, "Clear", error) == TALUS_OK &&
           talus_world_submit(world, &stop_sources, error) == TALUS_OK &&
           talus_world_submit(world, &erase, error) == TALUS_OK;
}
