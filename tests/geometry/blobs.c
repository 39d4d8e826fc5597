/* Properties of outlines, triangles and convex pieces, on random blobs, noise and thin lines. */
#include "engine/support.h"
#include "geometry/hull.h"

enum { TRIALS = 600 };

typedef struct Shapes {
    Bitmap bitmap;
    int cells;
    size_t corners;
    unsigned char *memory;
    Workspace space;
    Outline outline;
    Mesh mesh;
} Shapes;

static void put_cell(Bitmap bitmap, int x, int y, bool is_set) {
    if (x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height) {
        *tl_bitmap_word(bitmap, x, y) &= ~tl_bit(x % 64);
        *tl_bitmap_word(bitmap, x, y) |= (uint64_t)is_set << x % 64;
    }
}

static void put_stroke(Bitmap bitmap, Dice *dice, int radius, int length, bool is_set) {
    double x = roll(dice, 0, bitmap.width);
    double y = roll(dice, 0, bitmap.height);
    double angle = roll(dice, 0, 628) / 100.0;
    double curl = one_in(dice, 2) ? 0 : roll(dice, -20, 20) / 100.0;
    for (int i = 0; i <= 2 * length; i++) {
        for (int k = 0; k < (2 * radius + 1) * (2 * radius + 1); k++) {
            int dx = k % (2 * radius + 1) - radius;
            int dy = k / (2 * radius + 1) - radius;
            if (dx * dx + dy * dy <= radius * radius) {
                put_cell(bitmap, (int)x + dx, (int)y + dy, is_set);
            }
        }
        x += cos(angle + curl * i) / 2;
        y += sin(angle + curl * i) / 2;
    }
}

static Bitmap random_bitmap(int seed) {
    Dice dice = {(uint64_t)seed};
    Bitmap bitmap = {.width = seed % 7 ? roll(&dice, 1, 90) : 64, .height = roll(&dice, 1, 70)};
    bitmap.words = calloc(tl_bitmap_words(bitmap), sizeof(uint64_t));
    for (int i = roll(&dice, 1, 12); i > 0; i--) {
        put_stroke(bitmap, &dice, roll(&dice, 2, 18), roll(&dice, 0, 4), !one_in(&dice, 3));
    }
    for (int i = seed % 3 ? roll(&dice, 0, 24) : 0; i > 0; i--) {
        put_stroke(bitmap, &dice, roll(&dice, 0, 4) / 3, roll(&dice, 3, 60), one_in(&dice, 2));
    }
    for (int i = seed % 4 ? 0 : roll(&dice, 0, bitmap.width * bitmap.height); i > 0; i--) {
        put_stroke(bitmap, &dice, 0, 0, one_in(&dice, 2));
    }
    return bitmap;
}

static Shapes shapes_of(int seed, bool simplifies) {
    Shapes shapes = {.bitmap = random_bitmap(seed)};
    for (size_t i = 0; i < tl_bitmap_words(shapes.bitmap); i++) {
        shapes.cells += __builtin_popcountll(shapes.bitmap.words[i]);
    }
    shapes.corners = tl_corner_count(shapes.bitmap);
    size_t bytes = tl_hull_bytes(shapes.bitmap, shapes.corners);
    shapes.space.next = shapes.memory = malloc(bytes);
    shapes.outline = tl_outline_trace(shapes.bitmap, shapes.corners, &shapes.space);
    assert_int_equal(shapes.outline.point_count, shapes.corners);
    if (simplifies) {
        tl_outline_simplify(&shapes.outline, shapes.bitmap, seed % 2, &shapes.space);
    }
    if (!tl_mesh_make(&shapes.mesh, &shapes.outline, shapes.bitmap, &shapes.space)) {
        fail_msg("the loops of seed %d cross", seed);
    }
    assert_true(shapes.space.next <= shapes.memory + bytes);
    return shapes;
}

static void forget(const Shapes *shapes) {
    free(shapes->memory);
    free(shapes->bitmap.words);
}

static int seeds(void) {
    const char *wanted = getenv("TALUS_TEST_SEEDS");
    return wanted ? 50 * (int)strtol(wanted, NULL, 10) : TRIALS;
}

/* Twice the area, with holes taken off. */
static int outline_area(const Outline *outline, double *perimeter) {
    int area = 0;
    for (int loop = 0, first = 0; loop < outline->loop_count; first = outline->ends[loop++]) {
        assert_true(outline->ends[loop] - first >= 3);
        for (int i = first; i < outline->ends[loop]; i++) {
            Vertex a = outline->points[i];
            Vertex b = outline->points[i + 1 < outline->ends[loop] ? i + 1 : first];
            area += tl_winding((Vertex){0, 0}, a, b);
            *perimeter += hypot(b.x - a.x, b.y - a.y);
        }
    }
    return area;
}

/* Whether any cell within `reach` of a place is set. */
static bool is_near_cell(Bitmap bitmap, double x, double y, double reach) {
    for (int i = 0; i < 9; i++) {
        int column = i % 3 - 1;
        int row = i / 3 - 1;
        if (tl_bitmap_has(bitmap, (int)floor(x + column * reach), (int)floor(y + row * reach))) {
            return true;
        }
    }
    return false;
}

/* Twice their area. Each must run anticlockwise, and lie within `reach` of the cells. */
static int check_triangles(const Shapes *shapes, double reach) {
    const Mesh *mesh = &shapes->mesh;
    int area = 0;
    for (int edge = 0; edge < mesh->edge_count; edge += 3) {
        Vertex a = tl_edge_start(mesh, edge);
        Vertex b = tl_edge_start(mesh, edge + 1);
        Vertex c = tl_edge_start(mesh, edge + 2);
        assert_true(tl_winding(a, b, c) > 0);
        for (int i = 0; i < 3 && mesh->is_inside[edge / 3]; i++) {
            const double shares[] = {0.1, 0.2, 0.7, 0.1, 0.2};
            double x = a.x * shares[i] + b.x * shares[i + 1] + c.x * shares[i + 2];
            double y = a.y * shares[i] + b.y * shares[i + 1] + c.y * shares[i + 2];
            assert_true(is_near_cell(shapes->bitmap, x, y, reach));
        }
        area += mesh->is_inside[edge / 3] ? tl_winding(a, b, c) : 0;
    }
    return area;
}

static void exact_triangles_cover_the_cells_and_no_hole(void **state) {
    (void)state;
    for (int seed = 0; seed < seeds(); seed++) {
        Shapes shapes = shapes_of(seed, false);
        assert_int_equal(outline_area(&shapes.outline, &(double){0}), 2 * shapes.cells);
        assert_int_equal(check_triangles(&shapes, 1e-9), 2 * shapes.cells);
        forget(&shapes);
    }
}

static void simplified_triangles_stay_within_a_cell(void **state) {
    (void)state;
    double corners = 0;
    double kept = 0;
    for (int seed = 0; seed < seeds(); seed++) {
        Shapes shapes = shapes_of(seed, true);
        double perimeter = 0;
        int area = outline_area(&shapes.outline, &perimeter);
        assert_int_equal(check_triangles(&shapes, 0.95), area);
        assert_near(area / 2.0, shapes.cells, perimeter / 2);
        corners += seed % 3 || !(seed % 4) ? 0 : (double)shapes.corners;
        kept += seed % 3 || !(seed % 4) ? 0 : shapes.outline.point_count;
        forget(&shapes);
    }
    assert_between(kept / corners, 0.1, 0.5); /* of the smooth ones */
}

static double angle_at(Vertex apex, Vertex a, Vertex b) {
    return atan2(abs(tl_winding(apex, a, b)),
                 (a.x - apex.x) * (b.x - apex.x) + (a.y - apex.y) * (b.y - apex.y));
}

static void every_free_edge_is_delaunay(void **state) {
    (void)state;
    for (int seed = 0; seed < seeds(); seed++) {
        Shapes shapes = shapes_of(seed, true);
        const Mesh *mesh = &shapes.mesh;
        for (int edge = 0; edge < mesh->edge_count; edge++) {
            int twin = mesh->edges[edge].twin;
            if (mesh->is_inside[edge / 3] && !mesh->edges[edge].is_rim) {
                Vertex a = tl_edge_start(mesh, edge);
                Vertex b = tl_edge_start(mesh, twin);
                double facing =
                    angle_at(tl_edge_start(mesh, tl_next_edge(tl_next_edge(edge))), a, b) +
                    angle_at(tl_edge_start(mesh, tl_next_edge(tl_next_edge(twin))), a, b);
                assert_between(facing, 0, acos(-1) + 1e-9);
            }
        }
        forget(&shapes);
    }
}

static Vertex corner_of(const Convex *piece, int index) {
    return (Vertex){piece->corners[index % piece->count][0],
                    piece->corners[index % piece->count][1]};
}

static void pieces_are_convex_and_add_up(void **state) {
    (void)state;
    for (int seed = 0; seed < seeds(); seed++) {
        Shapes shapes = shapes_of(seed, true);
        Convex *pieces = malloc(tl_most_pieces(shapes.corners) * sizeof *pieces + 1);
        size_t count = tl_mesh_join(&shapes.mesh, &shapes.space, pieces);
        assert_true(count <= tl_most_pieces(shapes.corners));
        int area = 0;
        for (const Convex *piece = pieces; piece < pieces + count; piece++) {
            assert_in_range(piece->count, 3, MOST_CONVEX_CORNERS);
            for (int i = 0; i < piece->count; i++) {
                assert_true(tl_winding(corner_of(piece, i), corner_of(piece, i + 1),
                                       corner_of(piece, i + 2)) > 0);
                area += tl_winding((Vertex){0, 0}, corner_of(piece, i), corner_of(piece, i + 1));
            }
        }
        assert_int_equal(area, outline_area(&shapes.outline, &(double){0}));
        free(pieces);
        forget(&shapes);
    }
}

static void a_box_is_one_piece_and_a_frame_has_its_hole(void **state) {
    (void)state;
    uint64_t rows[9] = {0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0x7f, 0x7f};
    Bitmap bitmap = {rows, 7, 9};
    unsigned char *memory = malloc(tl_hull_bytes(bitmap, 8));
    Convex pieces[12];
    assert_int_equal(tl_hull_make(bitmap, 4, false, (Workspace){memory}, pieces), 1);
    assert_int_equal(pieces[0].count, 4);
    rows[3] = rows[4] = rows[5] = 0x63;
    assert_int_equal(tl_corner_count(bitmap), 8);
    assert_in_range(tl_hull_make(bitmap, 8, false, (Workspace){memory}, pieces), 4, 6);
    free(memory);
}

static void boxes_cover_each_cell_once(void **state) {
    (void)state;
    enum { SIDE = 64 };
    uint64_t rows[SIDE];
    for (uint32_t seed = 0; seed < 50; seed++) {
        for (uint32_t y = 0; y < SIDE; y++) {
            uint32_t row = y / (1 + seed % 3);
            rows[y] = row % 9 ? (uint64_t)tl_mix(seed, row) << 32 | tl_mix(row, seed) : UINT64_MAX;
        }
        Bitmap bitmap = {rows, SIDE, SIDE};
        Convex *pieces = calloc(tl_corner_count(bitmap), sizeof *pieces);
        uint64_t covered[SIDE] = {0};
        for (size_t count = tl_hull_boxes(bitmap, pieces); count-- > 0;) {
            Vertex low = corner_of(&pieces[count], 0);
            Vertex high = corner_of(&pieces[count], 2);
            for (int y = low.y; y < high.y; y++) {
                uint64_t run = tl_low_bits(high.x - low.x) << low.x;
                assert_false(covered[y] & run);
                covered[y] |= run;
            }
        }
        assert_memory_equal(covered, rows, sizeof rows);
        free(pieces);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_triangles_cover_the_cells_and_no_hole),
        cmocka_unit_test(simplified_triangles_stay_within_a_cell),
        cmocka_unit_test(every_free_edge_is_delaunay),
        cmocka_unit_test(pieces_are_convex_and_add_up),
        cmocka_unit_test(boxes_cover_each_cell_once),
        cmocka_unit_test(a_box_is_one_piece_and_a_frame_has_its_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
