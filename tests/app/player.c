#include "player.h"

#include "app/palette/palette.h"

Camera camera;
Layout layout;
float scale;

void expect_window(float width, float height, const int32_t size[3]) {
    layout = layout_window(width / scale, height / scale, false);
    camera = camera_make(size, size, layout.viewport);
}

void play(const char *scene, const int32_t size[3]) {
    scale = 1;
    expect_window(SCREEN_WIDTH, SCREEN_HEIGHT, size);
    desktop_play(scene, "1");
}

Point on_screen(float x, float y, float z) {
    Point point;
    assert_true(camera_project(&camera, (vec3s){{x, y, z}}, &point) > 0);
    assert_true(rect_holds(layout.viewport, point));
    return (Point){point.x * scale, point.y * scale};
}

Point cell_2d(int32_t x, int32_t y) {
    return on_screen((float)x + 0.5f, (float)y + 0.5f, 0.5f);
}

void point_at(Point point, const char *then) {
    xdotool("mousemove %d %d %s", (int)point.x, (int)point.y, then);
}

void drag(int button, Point from, Point to) {
    xdotool("mousemove %d %d mousedown %d mousemove %d %d mouseup %d", (int)from.x, (int)from.y,
            button, (int)to.x, (int)to.y, button);
}

Point tile_center(const char *slug) {
    static Palette palette;
    talus_world *world = make_world(8, 8, 1);
    palette_build(&palette, world);
    if (layout.is_compact) {
        palette_spread(&palette, layout.window.width - 2 * SPACE_SMALL);
    } else {
        palette_arrange(&palette, layout.palette.height);
    }
    const Tile *tile = palette.tiles;
    while (tile->material != talus_material_find(world, slug)) {
        tile++;
    }
    talus_world_destroy(world);
    return rect_center(tile->rect);
}

void choose(const char *slug) {
    Point center = tile_center(slug);
    point_at((Point){center.x * scale, (center.y + layout.palette.y) * scale}, "click 1");
}

bool shows_grit(Point point) {
    Color color = desktop_pixel(point);
    return color.red > 60 && color.red > 2 * color.blue;
}

bool shows_brick(Point point) {
    Color color = desktop_pixel(point);
    return color.blue > 60 && color.blue > 2 * color.red;
}

int64_t count_saved(const char *slug) {
    const talus_world *world = desktop_save();
    return count_in(world, slug, whole(world));
}
