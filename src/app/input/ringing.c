/* Opening the ring, turning its pages, and choosing from it. */
#include "app/sandbox.h"

void ringing_open(Sandbox *sandbox, bool on_tools) {
    Ring *ring = &sandbox->ring;
    const Brush *brush = &sandbox->editor.brush;
    bool was_open = sandbox->popup == POPUP_RING;
    controls_let_go(sandbox);
    sandbox->popup = was_open ? POPUP_NONE : POPUP_RING;
    Point pointer = sandbox->ui.input.pointer;
    bool is_pointing = sandbox->ui.input.present && rect_holds(sandbox->layout.viewport, pointer);
    *ring = (Ring){.center = is_pointing ? pointer : rect_center(sandbox->layout.viewport),
                   .page = ring_page_of(&sandbox->palette, on_tools,
                                        on_tools ? (int32_t)brush->tool : brush->material),
                   .pointed = -1};
}

void ringing_turn(Sandbox *sandbox, int32_t pages) {
    int32_t count = ring_page_count(&sandbox->palette);
    sandbox->ring.page = ((sandbox->ring.page + pages) % count + count) % count;
    sandbox->ring.pointed = -1;
}

void ringing_choose(Sandbox *sandbox) {
    RingPage page = ring_page(&sandbox->palette, sandbox->ring.page);
    int32_t pointed = sandbox->ring.pointed;
    sandbox->popup = POPUP_NONE;
    if (pointed < 0 || pointed >= page.count) {
        return;
    }
    if (page.has_tools) {
        handling_choose_tool(sandbox, (Tool)page.items[pointed]);
    } else {
        sandbox_choose(sandbox, page.items[pointed]);
    }
}
