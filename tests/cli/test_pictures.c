/* --png, --gif, and the GIF that `talus play` writes when there is no display. */
#include "cli/program.h"

#include <png.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char PACK[] = "materials:\n"
                           "  red: {movement: static, color: '#e00000'}\n"
                           "  blue: {movement: static, color: '#0000e0'}\n"
                           "  pane: {movement: static, color: '#00e00060'}\n";

typedef struct Photo {
    int width, height;
    uint8_t *rgb;
} Photo;

static Photo photograph(const char *scene) {
    write_text("pack.yaml", PACK);
    write_text("scene.yaml", scene);
    succeed("run scene.yaml --steps 0 --png a.png");
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "a.png"));
    image.format = PNG_FORMAT_RGB;
    Photo photo = {(int)image.width, (int)image.height, malloc(PNG_IMAGE_SIZE(image))};
    assert_true(png_image_finish_read(&image, NULL, photo.rgb, 0, NULL));
    return photo;
}

/* 'r', 'g' or 'b' for a pixel mostly of that colour, or '.' for a dull one. */
static char hue_at(const Photo *photo, int x, int y) {
    const uint8_t *rgb = &photo->rgb[((size_t)y * (size_t)photo->width + (size_t)x) * 3];
    for (int channel = 0; channel < 3; channel++) {
        if (rgb[channel] > 40 + rgb[(channel + 1) % 3] &&
            rgb[channel] > 40 + rgb[(channel + 2) % 3]) {
            return "rgb"[channel];
        }
    }
    return '.';
}

static int pixels_of(const Photo *photo, char hue) {
    int count = 0;
    for (int y = 0; y < photo->height; y++) {
        for (int x = 0; x < photo->width; x++) {
            count += hue_at(photo, x, y) == hue;
        }
    }
    return count;
}

static void a_small_world_is_enlarged_with_y_up(void **state) {
    (void)state;
    Photo photo = photograph("{size: [100, 50], pack: pack.yaml, draw: ["
                             "{box: [[0, 0], [0, 0]], material: red},"
                             "{box: [[99, 49], [99, 49]], material: blue}]}");
    assert_int_equal(photo.width, 1200);
    assert_int_equal(photo.height, 600);
    assert_int_equal(hue_at(&photo, 0, 599), 'r');
    assert_int_equal(hue_at(&photo, 1199, 0), 'b');
    assert_int_equal(pixels_of(&photo, 'r'), 12 * 12);
    free(photo.rgb);
}

static void a_huge_world_is_shrunk(void **state) {
    (void)state;
    Photo photo = photograph("{size: [10000, 100], pack: pack.yaml, draw: ["
                             "{box: [[9000, 0], [9999, 29]], material: red}]}");
    assert_int_equal(photo.width, 3334);
    assert_int_equal(photo.height, 34);
    assert_int_equal(hue_at(&photo, 3333, 33), 'r');
    assert_int_equal(pixels_of(&photo, 'r'), 334 * 10);
    free(photo.rgb);
}

static void a_grain_box_shows_its_closed_faces(void **state) {
    (void)state;
    Photo photo = photograph("{size: [100, 50], pack: pack.yaml, draw: ["
                             "{box: [[0, 0], [99, 49]], material: red}],"
                             "grain_boxes: [{box: [[10, 10], [29, 19]], open: [top]}]}");
    assert_int_equal(pixels_of(&photo, '.'), (22 + 2 * 11) * 12 * 12);
    assert_int_equal(hue_at(&photo, 20 * 12, 599 - 9 * 12), '.');
    free(photo.rgb);
}

#define CUBE_IN(material)                                                                          \
    "{size: [20, 20, 20], pack: pack.yaml, draw: ["                                                \
    "{box: [[5, 5, 5], [14, 14, 14]], material: " material "},"                                    \
    "{box: [[6, 6, 6], [13, 13, 13]], material: red}]}"

static void depth_hides_behind_solids_but_not_behind_glass(void **state) {
    (void)state;
    Photo solid = photograph(CUBE_IN("blue"));
    assert_int_equal(hue_at(&solid, solid.width / 2, solid.height / 2), 'b');
    assert_int_equal(hue_at(&solid, 0, 0), '.');
    assert_int_equal(pixels_of(&solid, 'r'), 0);
    free(solid.rgb);
    Photo clear = photograph(CUBE_IN("pane"));
    assert_int_equal(hue_at(&clear, clear.width / 2, clear.height / 2), 'r');
    free(clear.rgb);
}

typedef struct Animation {
    int width, frames;
    int ticks_before_last; /* hundredths of a second */
} Animation;

static Animation read_animation(const char *path) {
    enum { SCREEN_BYTES = 13, EXTENSION = 0x21, CONTROL = 0xF9, IMAGE = 0x2C, END = 0x3B };
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)read_bytes(path, &size);
    assert_memory_equal(bytes, "GIF89a", 6);
    Animation animation = {.width = bytes[6] | bytes[7] << 8};
    int delay = 0;
    size_t at = SCREEN_BYTES + (3U << ((bytes[10] & 7) + 1));
    for (; at < size && bytes[at] != END; at++) {
        assert_true(bytes[at] == EXTENSION || bytes[at] == IMAGE);
        if (bytes[at] == EXTENSION && bytes[at + 1] == CONTROL) {
            animation.ticks_before_last += delay;
            delay = bytes[at + 4] | bytes[at + 5] << 8;
        }
        animation.frames += bytes[at] == IMAGE;
        for (at += bytes[at] == IMAGE ? 11 : 2; at < size && bytes[at] != 0;) {
            at += 1U + bytes[at];
        }
    }
    assert_int_equal(at, size - 1);
    free(bytes);
    return animation;
}

/* The column changes in every frame, so that no encoder can merge two. */
static const char FOUNTAIN[] = "{size: [4, 400], edges: void, draw: ["
                               "{box: [[0, 390], [3, 399]], material: {sand: 0.3}, every: 2}]}";

static void an_animation_plays_in_real_time_with_bounded_frames(void **state) {
    (void)state;
    write_text("scene.yaml", FOUNTAIN);
    succeed("run scene.yaml --seconds 2 --gif a.gif");
    Animation brief = read_animation("a.gif");
    assert_int_equal(brief.width, 8);
    assert_int_equal(brief.frames, 61);
    assert_int_equal(brief.ticks_before_last, 200);
    succeed("run scene.yaml --seconds 20 --gif a.gif");
    Animation lengthy = read_animation("a.gif");
    assert_int_equal(lengthy.frames, 301);
    assert_int_equal(lengthy.ticks_before_last, 2000);
    succeed("run scene.yaml --steps 0 --gif a.gif");
    assert_int_equal(read_animation("a.gif").frames, 1);
}

static void play_with_no_display_writes_a_new_animation(void **state) {
    (void)state;
    write_text("fountain.yaml", FOUNTAIN);
    write_text("fountain.gif", "precious");
    const Outcome *outcome = succeed("play fountain.yaml");
    assert_contains(outcome->err, "No window can open");
    assert_contains(outcome->out, "./fountain-2.gif");
    assert_file("fountain.gif", "precious");
    assert_int_equal(read_animation("fountain-2.gif").ticks_before_last, 600);
    refused("play missing.yaml", 1, "missing.yaml");
    assert_int_equal(files_in_folder(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_small_world_is_enlarged_with_y_up),
        scratch_test(a_huge_world_is_shrunk),
        scratch_test(a_grain_box_shows_its_closed_faces),
        scratch_test(depth_hides_behind_solids_but_not_behind_glass),
        scratch_test(an_animation_plays_in_real_time_with_bounded_frames),
        scratch_test(play_with_no_display_writes_a_new_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
