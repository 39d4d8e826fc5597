#include "terrain/tiles.h"

#include <string.h>

enum {
    LEAST_SIDE = 6,
    MOST_SIDE = 32,
    MOST_PIXELS = 2 * MOST_SIDE * MOST_SIDE,
    MOST_TILES = 512,
    BANK_WIDTH = 2,
};

/* A tile as it was written, or its mirror image. */
typedef struct Drawing {
    const Node *node;
    const Node *rows[2 * MOST_SIDE]; /* the bottom one first */
    int width, height, side;
    bool is_mirrored;
    char letters[MOST_PIXELS];
} Drawing;

/* Pixels that are joined to one another. */
typedef struct Blob {
    bool has[MOST_PIXELS];
    int pixels[MOST_PIXELS];
    int count;
} Blob;

/* Rows are taken to be in quotes, as any with a # must be. */
static bool fail_at_pixel(Reading *reading, const Drawing *drawing, int pixel,
                          const char *problem) {
    int x = pixel % drawing->width;
    Place place = drawing->rows[pixel / drawing->width]->place;
    place.column += 1 + (drawing->is_mirrored ? drawing->width - 1 - x : x);
    tl_fail_at(reading->error, TALUS_ERROR_CONTENT, place, "%s", problem);
    return false;
}

/* -1 beyond the tile. */
static int pixel_beside(const Drawing *drawing, int pixel, int right, int up) {
    int x = pixel % drawing->width + right;
    int y = pixel / drawing->width + up;
    return x < 0 || x >= drawing->width || y < 0 || y >= drawing->height ? -1
                                                                         : y * drawing->width + x;
}

/* Gathers the pixels whose `letters` are the same as at `start`. */
static void flood(const Drawing *drawing, const char *letters, int start, bool across_corners,
                  Blob *blob) {
    memset(blob->has, 0, sizeof blob->has);
    blob->has[start] = true;
    blob->pixels[0] = start;
    blob->count = 1;
    for (int done = 0; done < blob->count; done++) {
        for (int way = 0; way < 9; way++) {
            int next = pixel_beside(drawing, blob->pixels[done], way % 3 - 1, way / 3 - 1);
            if ((across_corners || way % 2) && next >= 0 && !blob->has[next] &&
                letters[next] == letters[start]) {
                blob->has[next] = true;
                blob->pixels[blob->count++] = next;
            }
        }
    }
}

/* ---- Rows ------------------------------------------------------------------------------------ */

static bool read_size(Reading *reading, const Node *node, int32_t *side, Drawing *drawing) {
    const char *top = "";
    if (!tl_node_expect(node, NODE_LIST, "a list of rows, such as \"##..##\"", reading->error) ||
        !tl_node_text(node->first, 2 * MOST_SIDE, &top, reading->error)) {
        return false;
    }
    int width = (int)strlen(top);
    int own = tl_min(width, node->count);
    if (own < LEAST_SIDE || own % 2 || tl_max(width, node->count) != 2 * own || own > MOST_SIDE) {
        tl_node_fail(node, reading->error,
                     "this tile is %d by %d; one side must be even, from %d to %d, and the "
                     "other twice that",
                     width, node->count, LEAST_SIDE, MOST_SIDE);
        return false;
    }
    if (*side && own != *side) {
        tl_node_fail(node, reading->error,
                     "this tile's short side is %d, but the first tile's is %d", own, *side);
        return false;
    }
    *side = own;
    drawing->width = width;
    drawing->height = node->count;
    drawing->side = own;
    return true;
}

static bool read_rows(Reading *reading, Drawing *drawing) {
    int y = drawing->height - 1;
    for (const Node *row = drawing->node->first; row; row = row->next, y--) {
        const char *text = "";
        if (!tl_node_text(row, 2 * MOST_SIDE, &text, reading->error)) {
            return false;
        }
        drawing->rows[y] = row;
        int good = (int)strspn(text, "#.?~:");
        if (text[good] && good < drawing->width) {
            return fail_at_pixel(reading, drawing, y * drawing->width + good,
                                 "a tile is drawn with # for rock, . for air, ? for a door, ~ for "
                                 "a pool and : for a bed");
        }
        if ((int)strlen(text) != drawing->width) {
            return tl_node_fail(row, reading->error, "this row is %d long, but the first is %d",
                                (int)strlen(text), drawing->width);
        }
        memcpy(&drawing->letters[y * drawing->width], text, (size_t)drawing->width);
    }
    return true;
}

static void mirror(Drawing *drawing) {
    drawing->is_mirrored = true;
    for (int y = 0; y < drawing->height; y++) {
        char *row = &drawing->letters[y * drawing->width];
        for (int left = 0, right = drawing->width - 1; left < right; left++, right--) {
            char letter = row[left];
            row[left] = row[right];
            row[right] = letter;
        }
    }
}

/* ---- Basins ---------------------------------------------------------------------------------- */

static void keep_banks(const Drawing *drawing, int pixel, uint8_t *glyphs) {
    for (int up = -BANK_WIDTH; up <= 1; up++) {
        for (int right = -BANK_WIDTH; right <= BANK_WIDTH; right++) {
            int next = pixel_beside(drawing, pixel, right, up);
            bool is_near = tl_abs(right) < BANK_WIDTH || tl_abs(up + 1) <= 1;
            bool is_above_top =
                up == 1 && (glyphs[pixel] == GLYPH_POOL_TOP || glyphs[pixel] == GLYPH_BED_TOP);
            if (next >= 0 && is_near && !is_above_top && drawing->letters[next] == '#') {
                glyphs[next] = GLYPH_BANK;
            }
        }
    }
}

/* All round a basin is rock, but for air above its top row. */
static bool mark_basin(Reading *reading, const Drawing *drawing, int start, uint8_t *glyphs) {
    Blob blob;
    flood(drawing, drawing->letters, start, true, &blob);
    int top = 0;
    for (int i = 0; i < blob.count; i++) {
        top = tl_max(top, blob.pixels[i] / drawing->width);
    }
    for (int i = 0; i < blob.count; i++) {
        int pixel = blob.pixels[i];
        bool is_top = pixel / drawing->width == top;
        for (int way = 0; way < 9; way++) {
            int next = pixel_beside(drawing, pixel, way % 3 - 1, way / 3 - 1);
            if (next < 0 || !(blob.has[next] || drawing->letters[next] == '#' ||
                              (is_top && way >= 6 && strchr(".?", drawing->letters[next])))) {
                return fail_at_pixel(reading, drawing, pixel,
                                     "this would leak: a pool or a bed needs # all round it, "
                                     "corners too, except above its top row");
            }
        }
        glyphs[pixel] =
            (uint8_t)((drawing->letters[start] == '~' ? GLYPH_POOL : GLYPH_BED) - is_top);
        keep_banks(drawing, pixel, glyphs);
    }
    return true;
}

static bool mark_glyphs(Reading *reading, const Drawing *drawing, uint8_t *glyphs) {
    for (int pixel = 0; pixel < drawing->width * drawing->height; pixel++) {
        char letter = drawing->letters[pixel];
        if (letter == '.') {
            glyphs[pixel] = GLYPH_OPEN;
        } else if (strchr("~:", letter) && glyphs[pixel] == GLYPH_SOLID &&
                   !mark_basin(reading, drawing, pixel, glyphs)) {
            return false;
        }
    }
    return true;
}

/* ---- Doors ----------------------------------------------------------------------------------- */

/* One of a door's two pixels. */
static int door_pixel(const Drawing *drawing, int door, int which) {
    int side = drawing->side;
    int middle = side / 2 - 1 + which;
    int along = door < 2 ? door * (2 * side - 1) : door % 2 * side + middle;
    int across = door < 2 ? middle : door / 4 * (side - 1);
    return drawing->width > drawing->height ? across * drawing->width + along
                                            : along * drawing->width + across;
}

static bool touches_air(const Drawing *drawing, int pixel) {
    for (int way = 1; way < 9; way += 2) {
        int next = pixel_beside(drawing, pixel, way % 3 - 1, way / 3 - 1);
        if (next >= 0 && drawing->letters[next] == '.') {
            return true;
        }
    }
    return false;
}

/* Gives each patch of ? to the door that it touches. */
static bool mark_doors(Reading *reading, const Drawing *drawing, uint8_t *glyphs) {
    Blob blob;
    for (int door = 0; door < DOOR_COUNT; door++) {
        int pixel = door_pixel(drawing, door, 0);
        char letter = drawing->letters[pixel];
        if (letter != drawing->letters[door_pixel(drawing, door, 1)]) {
            return fail_at_pixel(reading, drawing, pixel,
                                 "the two pixels in the middle of an edge are its door, and must "
                                 "be alike");
        }
        if (letter != '?') {
            continue;
        }
        if (glyphs[pixel] != GLYPH_SOLID) {
            return fail_at_pixel(reading, drawing, pixel, "this patch of ? joins two doors");
        }
        flood(drawing, drawing->letters, pixel, false, &blob);
        bool leads_in = false;
        for (int i = 0; i < blob.count; i++) {
            glyphs[blob.pixels[i]] = (uint8_t)(GLYPH_DOOR + door);
            leads_in = leads_in || touches_air(drawing, blob.pixels[i]);
        }
        if (!leads_in) {
            return fail_at_pixel(reading, drawing, pixel, "this door does not lead to any .");
        }
    }
    for (int pixel = 0; pixel < drawing->width * drawing->height; pixel++) {
        if (drawing->letters[pixel] == '?' && glyphs[pixel] == GLYPH_SOLID) {
            return fail_at_pixel(reading, drawing, pixel, "this ? is joined to no door");
        }
    }
    return true;
}

static bool fits(const Drawing *drawing, int state) {
    for (int door = 0; door < DOOR_COUNT; door++) {
        if (drawing->letters[door_pixel(drawing, door, 0)] == (state >> door & 1 ? '#' : '.')) {
            return false;
        }
    }
    return true;
}

/* All the air is one cave, so whichever doors are open lead to one another. */
static bool check_joined(Reading *reading, const Drawing *drawing) {
    const char *first = memchr(drawing->letters, '.', sizeof drawing->letters);
    if (!first) {
        return tl_node_fail(drawing->node, reading->error, "a tile needs some air, drawn with .");
    }
    Blob blob;
    flood(drawing, drawing->letters, (int)(first - drawing->letters), false, &blob);
    for (int pixel = 0; pixel < drawing->width * drawing->height; pixel++) {
        if (drawing->letters[pixel] == '.' && !blob.has[pixel]) {
            return fail_at_pixel(reading, drawing, pixel,
                                 "all of a tile's . must be joined, side to side, and this is "
                                 "cut off from the lowest");
        }
    }
    return true;
}

/* ---- Sets ------------------------------------------------------------------------------------ */

static bool add_drawing(Reading *reading, const Drawing *drawing, TileSet *set) {
    uint8_t *glyphs = tl_reading_allocate(reading, (size_t)drawing->width, (size_t)drawing->height);
    if (!glyphs || !mark_glyphs(reading, drawing, glyphs) ||
        !mark_doors(reading, drawing, glyphs)) {
        return false;
    }
    for (int state = 0; state < TILE_EDGE_STATES; state++) {
        TileChoices *choices = &set->choices[drawing->height > drawing->width][state];
        if (fits(drawing, state)) {
            choices->tiles[choices->count++] = glyphs;
        }
    }
    return true;
}

static bool fail_missing(Reading *reading, const Node *set, bool is_tall, int state) {
    static const char *const names[2][DOOR_COUNT] = {
        {"left", "right", "bottom left", "bottom right", "top left", "top right"},
        {"bottom", "top", "lower left", "upper left", "lower right", "upper right"}};
    Suggestion open = {.typed = ""};
    for (int door = 0; door < DOOR_COUNT; door++) {
        if (state >> door & 1) {
            tl_suggestion_add(&open, names[is_tall][door]);
        }
    }
    return tl_node_fail(set->key, reading->error,
                        "this set has no %s tile for a place whose open doors are: %s; a door "
                        "drawn with ? can be open or shut",
                        is_tall ? "tall" : "wide", state ? open.choices.text : "none");
}

static bool add_tile(Reading *reading, const Node *node, int32_t *side, TileSet *set) {
    Drawing drawing = {.node = node};
    if (++reading->tiles > MOST_TILES) {
        return tl_node_fail(node, reading->error, "a terrain may have at most %d tiles",
                            MOST_TILES);
    }
    if (!read_size(reading, node, side, &drawing) || !read_rows(reading, &drawing) ||
        !check_joined(reading, &drawing) || !add_drawing(reading, &drawing, set)) {
        return false;
    }
    mirror(&drawing);
    return add_drawing(reading, &drawing, set);
}

bool tl_tile_set_read(Reading *reading, const Node *node, int32_t *side, TileSet *set) {
    if (!tl_reading_count(reading, node, NODE_LIST, 2, MOST_TILES)) {
        return false;
    }
    for (int i = 0; i < 2 * TILE_EDGE_STATES; i++) {
        TileChoices *choices = &set->choices[i / TILE_EDGE_STATES][i % TILE_EDGE_STATES];
        choices->tiles = (const uint8_t **)tl_reading_allocate(reading, 2 * (size_t)node->count,
                                                               sizeof *choices->tiles);
        if (!choices->tiles) {
            return false;
        }
    }
    for (const Node *tile = node->first; tile; tile = tile->next) {
        if (!add_tile(reading, tile, side, set)) {
            return false;
        }
    }
    for (int i = 0; i < 2 * TILE_EDGE_STATES; i++) {
        if (set->choices[i / TILE_EDGE_STATES][i % TILE_EDGE_STATES].count == 0) {
            return fail_missing(reading, node, i >= TILE_EDGE_STATES, i % TILE_EDGE_STATES);
        }
    }
    return true;
}
