#include "darkroom.h"

#include "render/viewpoint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATH_BYTES = 512, FEW_REFINEMENTS = 8 };

Stage stage;
static char folder[PATH_BYTES / 2];

static void require(bool success, const talus_error *error) {
    if (!success) {
        fail_msg("%s", error->message);
    }
}

static const char *in_folder(const char *name) {
    static char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

int darkroom_open(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/talus-darkroom-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(folder));
    talus_error error;
    stage.studio = studio_open(&error);
    require(stage.studio, &error);
    stage.renderer = studio_renderer(stage.studio);
    return 0;
}

int darkroom_close(void **state) {
    (void)state;
    studio_close(stage.studio);
    talus_world_destroy(stage.world);
    stage = (Stage){0};
    unlink(in_folder("extra.yaml"));
    return rmdir(folder);
}

void stage_pack(const char *text) {
    FILE *file = fopen(in_folder("extra.yaml"), "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void start_afresh(void) {
    talus_error error;
    require(renderer_set_world(stage.renderer, stage.world, &error), &error);
}

void stage_scene(const char *text) {
    talus_error error;
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_world *old = stage.world;
    talus_world *world =
        talus_world_load(text, strlen(text), in_folder("scene.yaml"), &options, &error);
    require(world, &error);
    stage.world = world;
    start_afresh();
    talus_world_destroy(old);
    stage.camera = viewpoint_camera(stage.renderer, world, (Rect){0, 0, PHOTO_WIDTH, PHOTO_HEIGHT});
    stage.settings = settings_preset(QUALITY_HIGH);
    stage.refinements = FEW_REFINEMENTS;
}

void stage_set(const char *words) {
    char name[64];
    char value[64];
    for (int length = 0; sscanf(words, " %63[^=]=%63s%n", name, value, &length) == 2;
         words += length) {
        talus_error error;
        require(settings_read(&stage.settings, name, value, &error), &error);
    }
    assert_string_equal(words, "");
}

void stage_aim(vec3s target, float yaw, float pitch, float span) {
    stage.camera.target = target;
    stage.camera.yaw = glm_rad(yaw);
    stage.camera.pitch = glm_rad(pitch);
    stage.camera.span = span;
}

void stage_run(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        talus_error error;
        require(talus_world_step(stage.world, TALUS_STEPS_PER_FRAME, &error) == TALUS_OK, &error);
        renderer_update(stage.renderer, &stage.camera, &stage.settings);
    }
}

void stage_draw(const char *slug, talus_region box) {
    talus_command command = {.struct_size = sizeof command,
                             .material = talus_material_find(stage.world, slug)};
    for (int axis = 0; axis < 3; axis++) {
        command.from[axis] = box.origin[axis];
        command.to[axis] = box.origin[axis] + box.size[axis] - 1;
    }
    talus_error error;
    require(talus_world_submit(stage.world, &command, &error) == TALUS_OK, &error);
}

void stage_paint(Color color, talus_region box) {
    talus_command command = {.struct_size = sizeof command,
                             .kind = TALUS_PAINT,
                             .color = {color.red, color.green, color.blue, color.alpha}};
    for (int axis = 0; axis < 3; axis++) {
        command.from[axis] = box.origin[axis];
        command.to[axis] = box.origin[axis] + box.size[axis] - 1;
    }
    assert_int_equal(talus_world_submit(stage.world, &command, NULL), TALUS_OK);
}

static void keep(const Photo *photo, const char *in) {
    static int number;
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%03d.ppm", in, number++);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(file, "P6 %d %d 255\n", PHOTO_WIDTH, PHOTO_HEIGHT);
    fwrite(photo->rgb, sizeof photo->rgb, 1, file);
    fclose(file);
}

Photo take_photo(void) {
    Take take = {.camera = &stage.camera,
                 .settings = &stage.settings,
                 .width = PHOTO_WIDTH,
                 .height = PHOTO_HEIGHT,
                 .refinements = stage.refinements,
                 .seconds = 1.0f / 60};
    talus_error error;
    const uint8_t *rgb = studio_take(stage.studio, &take, &error);
    require(rgb, &error);
    Photo photo = {.camera = stage.camera};
    if (rgb) {
        memcpy(photo.rgb, rgb, sizeof photo.rgb);
    }
    const char *in = getenv("TALUS_KEEP_PHOTOS");
    if (in) {
        keep(&photo, in);
    }
    return photo;
}

Photo photo_with(const char *words) {
    RenderSettings before = stage.settings;
    stage_set(words);
    start_afresh();
    Photo photo = take_photo();
    stage.settings = before;
    return photo;
}

static vec3s pixel(const Photo *photo, int x, int y) {
    assert_in_range(x, 0, PHOTO_WIDTH - 1);
    assert_in_range(y, 0, PHOTO_HEIGHT - 1);
    const uint8_t *rgb = photo->rgb[y][x];
    return AT(rgb[0], rgb[1], rgb[2]);
}

static float brightness(vec3s color) {
    return glms_vec3_dot(color, AT(0.3f, 0.59f, 0.11f));
}

static Point seen_at(const Photo *photo, vec3s place) {
    Point point;
    assert_true(camera_project(&photo->camera, place, &point) > 0);
    return point;
}

vec3s color_at(const Photo *photo, vec3s place, int radius) {
    Point center = seen_at(photo, place);
    vec3s sum = glms_vec3_zero();
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            sum = glms_vec3_add(sum, pixel(photo, (int)center.x + x, (int)center.y + y));
        }
    }
    return glms_vec3_divs(sum, (float)((2 * radius + 1) * (2 * radius + 1)));
}

float brightness_at(const Photo *photo, vec3s place, int radius) {
    return brightness(color_at(photo, place, radius));
}

float roughness_at(const Photo *photo, vec3s place, int radius) {
    Point center = seen_at(photo, place);
    float sum = 0;
    for (int y = (int)center.y - radius; y < (int)center.y + radius; y++) {
        for (int x = (int)center.x - radius; x < (int)center.x + radius; x++) {
            float here = brightness(pixel(photo, x, y));
            sum += fabsf(brightness(pixel(photo, x + 1, y)) - here) +
                   fabsf(brightness(pixel(photo, x, y + 1)) - here);
        }
    }
    return sum / (float)(8 * radius * radius);
}

float mean_brightness(const Photo *photo) {
    float sum = 0;
    for (int index = 0; index < PHOTO_WIDTH * PHOTO_HEIGHT; index++) {
        sum += brightness(pixel(photo, index % PHOTO_WIDTH, index / PHOTO_WIDTH));
    }
    return sum / (PHOTO_WIDTH * PHOTO_HEIGHT);
}

int pixels_differing(const Photo *first, const Photo *second, int levels) {
    int count = 0;
    for (int y = 0; y < PHOTO_HEIGHT; y++) {
        for (int x = 0; x < PHOTO_WIDTH; x++) {
            vec3s difference = glms_vec3_sub(pixel(first, x, y), pixel(second, x, y));
            count += glms_vec3_max(glms_vec3_abs(difference)) > (float)levels;
        }
    }
    return count;
}

void check_above(double value, double bound, const char *claim, const char *file, int line) {
    if (!(value > bound)) {
        print_error("%s is false: %g is not above %g\n", claim, value, bound);
        _fail(file, line);
    }
}
