#include "construct/lint.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OF_A_KIND = MOST_FLAWS / 3, MESSAGE_BYTES = 512 };

bool is_open(const Inspection *inspection, Point point) {
    const talus_movement movement = material_at(inspection, point)->movement;
    return !is_ground(inspection, point) && (movement == TALUS_GAS || movement == TALUS_RAY);
}

size_t inspection_flood(Inspection *inspection, Point start, Spreads *spreads,
                        const void *context) {
    size_t count = 0;
    inspection->queue[count++] = start;
    inspection->is_seen[box_index(inspection->box, start)] = true;
    for (size_t next = 0; next < count; next++) {
        for (int face = 0; face < inspection->faces; face++) {
            const Point point = across_face(inspection->queue[next], face);
            if (tl_box_holds(inspection->box, point) && !is_seen(inspection, point) &&
                spreads(inspection, inspection->queue[next], face, context)) {
                inspection->is_seen[box_index(inspection->box, point)] = true;
                inspection->queue[count++] = point;
            }
        }
    }
    return count;
}

void inspection_forget(Inspection *inspection) {
    memset(inspection->is_seen, 0, tl_box_volume(inspection->box));
}

Phrase place_phrase(Point point) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "(%d, %d, %d)", point.at[X], point.at[Y],
             point.at[Z]);
    return phrase;
}

void add_flaw(Inspection *inspection, const char *kind, const Material *material, Point at,
              uint64_t cells, const char *format, ...) {
    Construction *construction = inspection->construction;
    int alike = 0;
    for (int32_t i = 0; i < construction->flaw_count; i++) {
        alike += strcmp(construction->flaws[i].kind, kind) == 0;
    }
    if (alike == MOST_OF_A_KIND) {
        return;
    }
    char rest[MESSAGE_BYTES], text[2 * MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    snprintf(text, sizeof text, "%" PRIu64 " cell%s of %s %s, or draw it with `intended = true`",
             cells, cells == 1 ? "" : "s", material->slug, rest);
    const char *message = tl_arena_text(&construction->messages, text, strlen(text));
    inspection->is_out_of_memory |= !message;
    construction->flaws[construction->flaw_count++] =
        (Flaw){kind, message, {at.at[X], at.at[Y], at.at[Z]}, cells};
}

static bool gives_way(const Inspection *inspection, const Material *powder, Point point) {
    const Material *there = material_at(inspection, point);
    return is_open(inspection, point) ||
           (there->movement == TALUS_LIQUID && there->density < powder->density);
}

/* As in rules/topple.h, it needs the cell beside it as well as the one below that. */
static bool can_topple(const Inspection *inspection, const Material *powder, Point point) {
    for (int face = 0; face < inspection->faces; face++) {
        const Point beside = across_face(point, face);
        if (face / 2 != Y && gives_way(inspection, powder, beside) &&
            gives_way(inspection, powder, across_face(beside, FACE_DOWN))) {
            return true;
        }
    }
    return false;
}

typedef struct Tally {
    uint64_t cells;
    Point first;
} Tally;

/* One flaw for each material that falls, and one for each that slides. */
static void find_unsupported(Inspection *inspection) {
    const Construction *construction = inspection->construction;
    const Pack *pack = construction->pack;
    Tally(*tallies)[2] = calloc((size_t)pack->material_count, sizeof *tallies);
    if (!tallies) {
        inspection->is_out_of_memory = true;
        return;
    }
    FOR_EACH_POINT(point, construction->box) {
        const Piece piece = piece_at(construction, point);
        const Material *powder = &pack->materials[piece.material];
        if (powder->movement != TALUS_POWDER || piece.is_intended) {
            continue;
        }
        const bool falls = gives_way(inspection, powder, across_face(point, FACE_DOWN));
        if (falls || can_topple(inspection, powder, point)) {
            Tally *tally = &tallies[piece.material][falls];
            tally->first = tally->cells++ == 0 ? point : tally->first;
        }
    }
    for (int32_t i = 0; i < 2 * pack->material_count; i++) {
        const Tally *tally = &tallies[i / 2][i % 2];
        if (tally->cells > 0) {
            add_flaw(inspection, "unsupported", &pack->materials[i / 2], tally->first, tally->cells,
                     i % 2 ? "will fall, the first from %s; put something under it, use a static "
                             "material"
                           : "can slide off an edge, the first at %s; wall it in, slope it by 45° "
                             "or less, use a static material",
                     place_phrase(tally->first).text);
        }
    }
    free(tallies);
}

static bool clones(const Inspection *inspection, Point point) {
    return tl_find_behaviour(material_at(inspection, point)->reactions, DO_CLONE) != NULL;
}

static bool is_clone_across(const Inspection *inspection, Point from, int face,
                            const void *context) {
    (void)context;
    return clones(inspection, across_face(from, face));
}

static bool is_loose(const Inspection *inspection, Point point) {
    return piece_at(inspection->construction, point).material != TALUS_EMPTY &&
           material_at(inspection, point)->movement != TALUS_STATIC;
}

/* It knows what to copy, touches it, or is about to have it fall on it. */
static bool has_source(const Inspection *inspection, Point point) {
    const Piece piece = piece_at(inspection->construction, point);
    bool is_taught = piece.origin != TALUS_EMPTY || piece.is_intended;
    for (int face = 0; face < inspection->faces; face++) {
        is_taught |= is_loose(inspection, across_face(point, face));
    }
    do {
        point = across_face(point, FACE_UP);
    } while (tl_box_holds(inspection->box, point) && is_open(inspection, point));
    const talus_movement above = material_at(inspection, point)->movement;
    return is_taught || above == TALUS_POWDER || above == TALUS_LIQUID;
}

/* Clones that touch teach one another. */
static void find_idle_clones(Inspection *inspection) {
    inspection_forget(inspection);
    FOR_EACH_POINT(point, inspection->construction->box) {
        if (!clones(inspection, point) || is_seen(inspection, point)) {
            continue;
        }
        const size_t count = inspection_flood(inspection, point, is_clone_across, NULL);
        size_t idle = 0;
        while (idle < count && !has_source(inspection, inspection->queue[idle])) {
            idle++;
        }
        if (idle == count) {
            add_flaw(inspection, "no_source", material_at(inspection, point), point, count,
                     "at %s will have nothing to copy; give it an `origin`, put loose matter "
                     "against it",
                     place_phrase(point).text);
        }
    }
}

bool lint_construction(Construction *construction) {
    Inspection inspection = {.construction = construction,
                             .box = tl_box_grown(construction->box, 1),
                             .faces = count_faces(construction)};
    if (!construction->is_3d) {
        inspection.box.low.at[Z] = inspection.box.high.at[Z] = 0;
    }
    inspection.is_seen = allocate_for(inspection.box, sizeof(bool));
    inspection.queue = allocate_for(inspection.box, sizeof(Point));
    const bool has_room = inspection.is_seen && inspection.queue;
    if (has_room) {
        find_leaks(&inspection);
        find_unsupported(&inspection);
        find_idle_clones(&inspection);
    }
    free(inspection.is_seen);
    free(inspection.queue);
    return has_room && !inspection.is_out_of_memory;
}
