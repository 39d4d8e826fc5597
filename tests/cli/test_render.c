/* talus render and talus bench --render. Worlds are flat and tiny, and the quality low, since
 * compiling shaders is most of what these tests cost. */
#include "app/views/legend.h"
#include "cli/program.h"
#include "image/dither.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RENDER "render scene.yaml --quality low --threads 1 "

enum { TEXT_BYTES = 8192, MOST_PIXELS = 1280 * 800 };

static const char SCENE[] = "size: [32, 20]\n"
                            "draw:\n"
                            "  - {box: [[0, 0], [15, 9]], material: metal, temperature: 300}\n"
                            "  - {box: [[22, 10], [27, 17]], material: sand}\n";

typedef struct Photo {
    int width, height;
    uint8_t rgb[3 * MOST_PIXELS];
} Photo;

static Photo photo;

static void read_photo(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGB;
    assert_in_range(PNG_IMAGE_SIZE(image), 1, sizeof photo.rgb);
    assert_true(png_image_finish_read(&image, NULL, photo.rgb, 0, NULL));
    photo.width = (int)image.width;
    photo.height = (int)image.height;
}

static const uint8_t *pixel_at(int x, int y) {
    return &photo.rgb[((size_t)y * (size_t)photo.width + (size_t)x) * 3];
}

/* In the heat view. */
static bool is_hot(int x, int y) {
    return pixel_at(x, y)[0] > 150 && pixel_at(x, y)[2] < 110;
}

/* Puts this folder first in a variable's list, or alone in it. Pass the result to `restore`. */
static char *search_here(const char *variable, bool alone) {
    const char *old = getenv(variable);
    char *kept = old ? strdup(old) : NULL;
    char list[TEXT_BYTES];
    snprintf(list, sizeof list, ".%s%s", old && !alone ? ":" : "", old && !alone ? old : "");
    setenv(variable, list, 1);
    return kept;
}

static void restore(const char *variable, char *kept) {
    assert_int_equal(kept ? setenv(variable, kept, 1) : unsetenv(variable), 0);
    free(kept);
}

static void mistakes_are_refused_before_any_work(void **state) {
    (void)state;
    refused("render dam", 2, "name the file to write with -o");
    refused("render dam -o a.bmp", 2, "must end in .png, .jpg, .gif, .mp4");
    refused("render dam -o a.png --size 4097x100", 2, "from 16 to 4096");
    refused("render dam -o a.png --size 640", 2, "such as 1280x720, not '640'");
    refused("render dam -o a.png --size 64x64x", 2, "--size takes");
    refused("render dam -o a.png --view hot", 2, "--view takes realistic, heat");
    refused("play --quality best", 2, "--quality takes low, medium, high or ultra");
    refused("render dam -o a.png --set blom=1", 2, "did you mean `bloom`?");
    refused("render dam -o a.png --set bloom=3", 2, "from 0 to 2, not `3`");
    refused("render dam -o a.png --set bloom", 2, "a name and a value");
    refused("render dam -o a.png --camera 30", 2, "--camera takes a yaw");
    refused("render dam -o a.png --camera 30,nan", 2, "not '30,nan'");
    refused("render dam -o a.png --zoom 0", 2, "from 0.1 to 1000");
    refused("render dam -o a.png --steps 1 --seconds 1", 2, "not both");
    refused("render dam -o a.png --fps 10", 2, "--fps is for a film");
    refused("render dam -o a.mp4 --from 3 --seconds 2", 2,
            "begins at 3 s, and the run ends at 2 s");
    refused("render dam -o a.gif --fps 60", 2, "at most 50 frames a second");
    refused("render dam -o a.gif --seconds 101", 2, "3030 frames, and the limit is 3000");
    refused("render dam -o lost/a.png --seconds 1e9", 1, "its folder does not exist");
    refused("bench --size 64x64", 2, "--size needs --render");
    refused("bench --render --threads 2", 2, "--render takes only");
    assert_int_equal(files_in_folder(), 0);
    write_text("scene.png", SCENE);
    refused("render scene.png -o ./scene.png", 1, "would write over the input");
    refused("render scene.png -o a.gif --orbit 90", 1, "--orbit needs a 3D world");
    refused("render scene.png -o a.png --look-at 5,21", 1, "y runs from 0 to 19");
    refused("render caves -o a.png --look-at -9e6,0", 1, "x may run from -8000000 to 8000000");
    refused("render island -o a.png --look-at -5,129,-5", 1, "y runs from 0 to 127");
    refused("play dam --store a.db", 1, "--store needs a WORLD with a `terrain`");
    assert_contains(succeed("render --help")->out, "\n  reduced_flashing ");
}

static void a_flat_world_fills_the_picture(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    succeed(RENDER "--view heat --no-legend -o a.PNG");
    read_photo("a.PNG");
    assert_int_equal(photo.width, 32 * 38);
    assert_int_equal(photo.height, 20 * 38);
    assert_true(is_hot(0, photo.height - 1) && is_hot(16 * 38 - 2, 10 * 38 + 1));
    assert_false(is_hot(16 * 38 + 1, 10 * 38 + 1) || is_hot(16 * 38 - 2, 10 * 38 - 2));

    succeed(RENDER "--view heat --size 33X17 --zoom 4 --look-at 8,5 -o a.png");
    read_photo("a.png");
    assert_true(photo.width == 33 && photo.height == 17 && is_hot(0, 0) && is_hot(32, 16));

    succeed(RENDER "--view heat --size 33x17 -o a.jpg");
    size_t size = 0;
    char *jpeg = read_bytes("a.jpg", &size);
    assert_memory_equal(jpeg, "\xff\xd8\xff", 3);
    assert_memory_equal(jpeg + size - 2, "\xff\xd9", 2);
    free(jpeg);
}

static void the_six_views_differ(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"realistic", "heat", "pressure", "flow", "xray", "plain"};
    static uint8_t pictures[6][64 * 40 * 3];
    write_text("scene.yaml", SCENE);
    for (int view = 0; view < 6; view++) {
        char line[TEXT_BYTES];
        snprintf(line, sizeof line, RENDER "--steps 20 --size 64x40 -o a.png --view %s",
                 VIEWS[view]);
        assert_string_equal(succeed(line)->err, "");
        read_photo("a.png");
        memcpy(pictures[view], photo.rgb, sizeof *pictures);
        assert_memory_not_equal(pixel_at(16, 30), pixel_at(16, 4), 3);
        for (int other = 0; other < view; other++) {
            assert_memory_not_equal(pictures[view], pictures[other], sizeof *pictures);
        }
    }
}

static void the_legend_has_the_colours_of_the_cells(void **state) {
    (void)state;
    enum { LEVELS = 8, CELL_PIXELS = 10 }; /* one pixel along the bar is up to 6 levels */
    static const int CELSIUS[] = {-150, -20, 20, 60, 300, 520, 1100, 2400};
    char scene[TEXT_BYTES] = "size: [64, 36]\ndraw:\n";
    for (int block = 0; block < 8; block++) {
        snprintf(scene + strlen(scene), sizeof scene - strlen(scene),
                 "  - {box: [[%d, 0], [%d, 7]], material: metal, temperature: %d}\n", 8 * block,
                 8 * block + 7, CELSIUS[block]);
    }
    write_text("scene.yaml", scene);
    succeed(RENDER "--view heat --size 640x360 -o a.png");
    read_photo("a.png");
    for (int block = 0; block < 8; block++) {
        Point place =
            legend_place((Rect){0, 0, 640, 360}, color_map_of(VIEW_HEAT), (float)CELSIUS[block]);
        const uint8_t *key = pixel_at((int)place.x, (int)place.y);
        const uint8_t *cell = pixel_at((8 * block + 4) * CELL_PIXELS, 360 - 4 * CELL_PIXELS);
        for (int channel = 0; channel < 3; channel++) {
            assert_in_range(abs(key[channel] - cell[channel]), 0, LEVELS);
        }
    }
}

static void a_gif_plays_for_as_long_as_was_filmed(void **state) {
    (void)state;
    static const char FRAME_HEAD[] = {0x21, (char)0xF9, 4}; /* then flags, and the delay */
    write_text("scene.yaml", SCENE);
    succeed(RENDER "--size 48x30 --from 0.05 --seconds 0.45 --fps 25 -o a.gif");
    size_t size = 0;
    char *gif = read_bytes("a.gif", &size);
    assert_memory_equal(gif, "GIF89a\x30\0\x1e\0", 10);
    int frames = 0;
    int ticks = 0;
    for (size_t at = 0; at + 8 < size; at++) {
        if (memcmp(gif + at, FRAME_HEAD, sizeof FRAME_HEAD) == 0 && gif[at + 7] == 0) {
            frames++;
            ticks += gif[at + 4];
        }
    }
    assert_in_range(frames, 3, 10); /* those that are the same may be joined */
    assert_int_equal(ticks, 40);
    free(gif);
}

static void dithering_gives_the_shades_between_two_colours(void **state) {
    (void)state;
    static const Palette PALETTE = {3, {{40, 40, 40}, {56, 56, 56}, {255, 0, 0}}, {0}};
    Dither *dither = dither_create(&PALETTE);
    for (uint8_t grey = 40; grey <= 56; grey++) {
        int sum = 0;
        for (size_t place = 0; place < 16; place++) {
            uint8_t index =
                dither_index(dither, (uint8_t[]){grey, grey, grey}, place % 4, place / 4);
            sum += PALETTE.colors[index][0];
        }
        assert_in_range(sum, 16 * (grey - 2), 16 * (grey + 2));
    }
    free(dither);
}

/* The script finds the file that it is to write in $target. */
static void fake_ffmpeg(const char *script) {
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "#!/bin/sh\nfor target; do :; done\ntarget=${target#file:}\n%s\n",
             script);
    write_text("ffmpeg", text);
    assert_int_equal(chmod("ffmpeg", 0700), 0);
    write_text("scene.yaml", SCENE);
}

static void a_video_goes_through_ffmpeg(void **state) {
    (void)state;
    char *path = search_here("PATH", false);
    fake_ffmpeg("echo \"$*\" >words; cat >\"$target\"");
    succeed(RENDER "--size 33x17 --seconds 0.25 --fps 20 --output=-pipe:$(x).MKV");
    restore("PATH", path);
    size_t size = 0;
    free(read_bytes("-pipe:$(x).MKV", &size));
    assert_int_equal(size, 5 * 33 * 17 * 3);
    char *words = read_bytes("words", NULL);
    assert_contains(words, "-s 33x17 -framerate 20 ");
    assert_contains(words, "-f matroska file:");
    free(words);
    assert_int_equal(files_in_folder(), 4);
}

static void a_failed_video_leaves_the_old_one(void **state) {
    (void)state;
    write_text("a.mp4", "old");
    write_text("scene.yaml", SCENE);
    char *path = search_here("PATH", true);
    refused(RENDER "--from 1e9 -o a.mp4", 1, "install the package ffmpeg");
    restore("PATH", path);

    path = search_here("PATH", false);
    fake_ffmpeg("echo half >\"$target\"; echo no such codec >&2; exit 3");
    refused(RENDER "--size 160x100 --seconds 1e6 -o a.mp4", 1,
            "no such codec\na.mp4: it was not written, because ffmpeg ended early, with status 3");
    fake_ffmpeg("cat >\"$target\"; kill -KILL $$");
    refused(RENDER "--size 16x16 --steps 1 -o a.mp4", 1, "ffmpeg died");
    fake_ffmpeg("kill -TERM $PPID; cat >\"$target\"");
    assert_int_equal(talus(RENDER "--size 16x16 --seconds 1e6 -o a.mp4")->status, -1);
    restore("PATH", path);
    assert_file("a.mp4", "old");
    assert_int_equal(files_in_folder(), 3);
}

static void a_slow_film_shows_its_progress_on_a_terminal(void **state) {
    (void)state;
    char *path = search_here("PATH", false);
    /* A frame is more than a pipe holds, so the pause falls in the second. */
    fake_ffmpeg("head -c 400000 >/dev/null; sleep 0.6; cat >\"$target\"");
    const Outcome *outcome = talus_on_terminal(RENDER "--size 400x300 --steps 24 -o a.webm");
    restore("PATH", path);
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "\r[###############---------------]  50%  frame 2 of 3");
    assert_string_equal(outcome->err + strlen(outcome->err) - 2, " \r");
}

static void without_gl_it_says_what_to_install(void **state) {
    (void)state;
    static const char *const LIBRARIES[] = {"libEGL.so.1", "libGLESv2.so.2"};
    char *kept = search_here("LD_LIBRARY_PATH", false);
    for (int index = 0; index < 2; index++) {
        write_text(LIBRARIES[index], ""); /* which cannot be loaded */
        refused("render dam --backend gpu -o a.png", 1, "install the packages libegl1, libgles2");
        unlink(LIBRARIES[index]);
    }
    restore("LD_LIBRARY_PATH", kept);
    kept = search_here("__EGL_VENDOR_LIBRARY_FILENAMES", true);
    refused("render dam -o a.png", 1, "libegl-mesa0");
    restore("__EGL_VENDOR_LIBRARY_FILENAMES", kept);
    assert_int_equal(files_in_folder(), 0);
}

static void the_bench_times_each_quality(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    json_t *found = report("bench --render --world scene.yaml --size 32x20 --steps 4");
    assert_json(json_object_get(found, "size"), "[32,20]");
    assert_true(json_string_length(json_object_get(found, "driver")) > 0);
    json_t *last = json_array_get(json_object_get(found, "rows"), 3);
    assert_json(json_object_get(last, "quality"), "\"ultra\"");
    assert_true(json_real_value(json_object_get(last, "draw_seconds")) > 0);
    json_decref(found);
}

static void a_piped_recording_gives_its_length(void **state) {
    (void)state;
    write_text("scene.yaml", "{size: [8, 8], pack: sandlab}");
    succeed("run scene.yaml --seconds 0.5 --record a.rec");
    refused("render /dev/stdin --from 1 -o a.gif <a.rec", 2, "the run ends at 0.5 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(mistakes_are_refused_before_any_work),
        scratch_test(a_flat_world_fills_the_picture),
        scratch_test(the_six_views_differ),
        scratch_test(the_legend_has_the_colours_of_the_cells),
        scratch_test(a_gif_plays_for_as_long_as_was_filmed),
        scratch_test(a_piped_recording_gives_its_length),
        cmocka_unit_test(dithering_gives_the_shades_between_two_colours),
        scratch_test(a_video_goes_through_ffmpeg),
        scratch_test(a_failed_video_leaves_the_old_one),
        scratch_test(a_slow_film_shows_its_progress_on_a_terminal),
        scratch_test(without_gl_it_says_what_to_install),
        scratch_test(the_bench_times_each_quality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
