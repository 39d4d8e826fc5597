#include "app/editing/editor.h"

#include "base/describe.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <talus/land.h>

static talus_command follow(Editor *editor, const Aim *aim) {
    return stroke_continue(&editor->stroke, editor->brush.radius, aim->ray, aim->running);
}

static Edit make_edit(Editor *editor, const Aim *aim) {
    static const char *const FIGURES[] = {"stroke", "line", "box", "fill"};
    const Brush *brush = &editor->stroke.brush;
    const char *subject = brush_draws(brush)
                              ? describe_material(aim->world, brush->material).name
                              : TOOLS[brush_erases(brush) ? TOOL_ERASE : brush->tool].name;
    Edit edit = {.command = follow(editor, aim), .stroke = editor->stroke_count};
    bool has_figure = !tool_takes_body(brush->tool);
    snprintf(edit.name, sizeof edit.name, "%s%s%s", subject, has_figure ? " " : "",
             has_figure ? FIGURES[brush->figure] : "");
    return edit;
}

static void apply(Editor *editor, const Aim *aim) {
    if (editor->edits.count < MOST_EDITS) {
        editor->edits.items[editor->edits.count++] = make_edit(editor, aim);
    }
}

/* Drawing fills air, and everything else takes matter. */
static bool has_something_to_fill(const Stroke *stroke, const Aim *aim) {
    const Brush *brush = &stroke->brush;
    return region_holds(&aim->bounds, stroke->at) &&
           (aim_material_at(aim, stroke->at) == TALUS_EMPTY ? brush_draws(brush)
                                                            : !brush_adds(brush));
}

void editor_press(Editor *editor, Brush brush, const Aim *aim) {
    editor->stroking = stroke_begin(&editor->stroke, brush, aim);
    editor->stroke_count++;
    Figure figure = editor->stroke.brush.figure;
    if (editor->stroking &&
        (figure == FIGURE_FREEHAND ||
         (figure == FIGURE_FILL && has_something_to_fill(&editor->stroke, aim)))) {
        apply(editor, aim);
    }
}

void editor_move(Editor *editor, const Aim *aim) {
    const Brush *brush = &editor->stroke.brush;
    if (editor->stroking && (brush->figure == FIGURE_LINE || brush->figure == FIGURE_BOX)) {
        follow(editor, aim);
    }
    if (!brush_builds_up(brush)) {
        editor_hold(editor, aim);
    }
}

static bool is_pouring(const Editor *editor) {
    return editor->stroking && editor->stroke.brush.figure == FIGURE_FREEHAND;
}

void editor_hold(Editor *editor, const Aim *aim) {
    if (is_pouring(editor)) {
        apply(editor, aim);
    }
}

bool editor_pour(Editor *editor, const Aim *aim, Edit *edit) {
    if (is_pouring(editor)) {
        *edit = make_edit(editor, aim);
    }
    return is_pouring(editor);
}

static bool has_way_to_go(const Editor *editor, const Aim *aim) {
    Stroke trial = editor->stroke;
    stroke_continue(&trial, editor->brush.radius, aim->ray, aim->running);
    return memcmp(trial.at, editor->stroke.at, sizeof trial.at) != 0;
}

void editor_release(Editor *editor, const Aim *aim) {
    Figure figure = editor->stroke.brush.figure;
    if (editor->stroking && editor->stroke.brush.tool == TOOL_GRAB &&
        editor->edits.count < MOST_EDITS) {
        apply(editor, aim);
        editor->edits.items[editor->edits.count - 1].command.kind = TALUS_BODY_DROP;
    } else if (editor->stroking && editor->stroke.brush.tool != TOOL_SELECT &&
               (figure == FIGURE_FREEHAND ? has_way_to_go(editor, aim) : figure != FIGURE_FILL)) {
        apply(editor, aim);
    }
    editor->stroking = false;
}

bool editor_clear(talus_history *history, talus_error *error) {
    static const talus_command_kind KINDS[] = {TALUS_CANCEL, TALUS_SIGN, TALUS_DRAW};
    talus_world *world = talus_history_world(history);
    talus_region all = region_of_size(describe_world(world).size);
    talus_land_focus(world, 0, &all, NULL);
    bool cleared = talus_history_mark(history, "Clear", error) == TALUS_OK;
    for (size_t index = 0; cleared && index < TL_COUNT(KINDS); index++) {
        const talus_command command = command_over(KINDS[index], all);
        cleared = talus_world_submit(world, &command, error) == TALUS_OK;
    }
    return cleared;
}
