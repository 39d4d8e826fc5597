#include "construct/canvas.h"

#include <stdlib.h>

enum { TILE_PIECES = 1 << 12 };

static const Canvas FLAT = {.reach = {{{-512, -64, 0}}, {{512, 1024, 0}}}, .shift = {6, 6, 0}};
static const Canvas DEEP = {.reach = {{{-120, -64, -120}}, {{120, 256, 120}}}, .shift = {4, 4, 4}};

static Box all_tiles(const Canvas *canvas) {
    return tl_box_shrunk(canvas->reach, canvas->shift);
}

bool canvas_create(Canvas *canvas, bool is_3d) {
    *canvas = is_3d ? DEEP : FLAT;
    canvas->drawn = NO_BOX;
    canvas->tiles = allocate_for(all_tiles(canvas), sizeof(Piece *));
    return canvas->tiles != NULL;
}

void canvas_release(Canvas *canvas) {
    for (size_t i = 0; canvas->tiles && i < tl_box_volume(all_tiles(canvas)); i++) {
        free(canvas->tiles[i]);
    }
    free(canvas->tiles);
    canvas->tiles = NULL;
}

static Piece **tile_of(const Canvas *canvas, Point point, size_t *within) {
    const Box tile = tl_box_shrunk((Box){point, point}, canvas->shift);
    *within = box_index(tl_box_swollen(tile, canvas->shift), point);
    return &canvas->tiles[box_index(all_tiles(canvas), tile.low)];
}

Piece canvas_get(const Canvas *canvas, Point point) {
    size_t within = 0;
    const Piece *tile =
        tl_box_holds(canvas->drawn, point) ? *tile_of(canvas, point, &within) : NULL;
    return tile ? tile[within] : (Piece){0};
}

talus_status canvas_set(Canvas *canvas, Point point, Piece piece) {
    if (!piece.is_drawn && !canvas_get(canvas, point).is_drawn) {
        return TALUS_OK;
    }
    if (!tl_box_holds(canvas->drawn, point)) {
        Box grown = canvas->drawn;
        tl_box_cover(&grown, point);
        if (tl_box_volume(grown) > CANVAS_MOST_CELLS) {
            return TALUS_ERROR_LIMIT;
        }
        canvas->drawn = grown;
    }
    size_t within = 0;
    Piece **tile = tile_of(canvas, point, &within);
    *tile = *tile ? *tile : calloc(TILE_PIECES, sizeof(Piece));
    if (!*tile) {
        return TALUS_ERROR_MEMORY;
    }
    (*tile)[within] = piece;
    return TALUS_OK;
}

bool canvas_crop(const Canvas *canvas, Construction *construction) {
    Box box = NO_BOX;
    FOR_EACH_POINT(point, canvas->drawn) {
        const Piece piece = canvas_get(canvas, point);
        construction->cells += piece.material != TALUS_EMPTY;
        if (piece.is_drawn) {
            tl_box_cover(&box, point);
        }
    }
    construction->box = box;
    construction->pieces = allocate_for(box, sizeof(Piece));
    Piece *next = construction->pieces;
    if (next) {
        FOR_EACH_POINT(point, box) {
            *next++ = canvas_get(canvas, point);
        }
    }
    return construction->pieces != NULL;
}
