/* Each face that the eye can see is filled as a quadrilateral, against a buffer of depths. What is
 * clear goes over the rest in a second pass. */
#include "app/building/likeness.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdlib.h>

enum { FACES = 6, FRONT_FACE = 5, BOX_CORNERS = 8, FACE_CORNERS = 4 };

static const float FACE_LIGHT[FACES] = {0.68f, 0.68f, 0.5f, 1.08f, 0.86f, 0.86f};
static const float PORTRAIT_YAW = 0.55f, PORTRAIT_PITCH = 0.42f; /* radians */
static const float THINNEST_COVER = 0.45f; /* of clear matter, so that it still shows */

static bool is_clear(Color color) {
    return color.alpha < UINT8_MAX;
}

static uint8_t open_faces(const int32_t size[3], const Color *cells, const int32_t at[3]) {
    const Color own = cells[index_in(size, at[0], at[1], at[2])];
    const talus_region box = region_of_size(size);
    unsigned faces = 0;
    for (int face = 0; own.alpha > 0 && face < FACES; face++) {
        int32_t next[3] = {at[0], at[1], at[2]};
        next[face / 2] += face % 2 ? 1 : -1;
        bool is_open = !region_holds(&box, next) ||
                       cells[index_in(size, next[0], next[1], next[2])].alpha < own.alpha;
        faces |= (unsigned)is_open << face;
    }
    return (uint8_t)faces;
}

static bool gather_skin(Likeness *likeness, const Color *cells) {
    const int32_t *size = likeness->size;
    for (ptrdiff_t index = 0; index < index_in(size, 0, 0, size[2]); index++) {
        const int32_t at[3] = {(int32_t)(index % size[0]), (int32_t)(index / size[0] % size[1]),
                               (int32_t)(index / size[0] / size[1])};
        const uint8_t faces = open_faces(size, cells, at);
        if (!faces) {
            continue;
        }
        if (!tl_reserve(&(Allocator){0}, &likeness->cells, &likeness->capacity, likeness->count + 1,
                        sizeof(SkinCell))) {
            return false;
        }
        likeness->cells[likeness->count++] =
            (SkinCell){{(int16_t)at[0], (int16_t)at[1], (int16_t)at[2]}, faces, cells[index]};
    }
    return true;
}

bool likeness_make(Likeness *likeness, const talus_clip *clip, talus_error *error) {
    talus_clip_info info = {.struct_size = sizeof info};
    talus_clip_describe(clip, &info);
    *likeness = (Likeness){.size = {info.size[0], info.size[1], info.size[2]}};
    Color *cells = calloc((size_t)index_in(info.size, 0, 0, info.size[2]), sizeof *cells);
    bool is_made =
        cells && talus_clip_read(clip, cells, 0, NULL) == TALUS_OK && gather_skin(likeness, cells);
    free(cells);
    if (!is_made) {
        likeness_release(likeness);
        tl_fail_memory(error);
    }
    return is_made;
}

void likeness_release(Likeness *likeness) {
    tl_release(&(Allocator){0}, likeness->cells);
    *likeness = (Likeness){0};
}

Rect likeness_area(const Likeness *likeness, const int32_t corner[3], const Camera *camera) {
    Point low = {INFINITY, INFINITY};
    Point high = {-INFINITY, -INFINITY};
    for (int index = 0; index < BOX_CORNERS; index++) {
        vec3s place;
        for (int axis = 0; axis < 3; axis++) {
            place.raw[axis] = (float)(corner[axis] + (index >> axis & 1) * likeness->size[axis]);
        }
        Point point;
        if (camera_project(camera, place, &point) == 0) {
            return camera->viewport;
        }
        low = (Point){fminf(low.x, point.x), fminf(low.y, point.y)};
        high = (Point){fmaxf(high.x, point.x), fmaxf(high.y, point.y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

/* camera_project with its pose worked out once, from the clip's cells to the canvas's pixels. */
typedef struct Painter {
    const Canvas *canvas;
    bool is_3d;
    CameraPose pose;
    vec3s target, eye;
    Point center, stretch; /* where the target is, and the pixels in a cell there */
    Color *pixels;
    float *nearness; /* 0 where nothing is */
} Painter;

/* Returns 1 at the target's distance, more when nearer, and 0 behind the eye. */
static float project(const Painter *painter, vec3s place, Point *point) {
    const CameraPose *pose = &painter->pose;
    const vec3s offset = glms_vec3_sub(place, painter->target);
    float depth = pose->distance + (painter->is_3d ? glms_vec3_dot(offset, pose->forward) : 0);
    float nearness = depth < 1 ? 0 : pose->distance / depth;
    *point = (Point){
        painter->center.x + nearness * painter->stretch.x * glms_vec3_dot(offset, pose->right),
        painter->center.y - nearness * painter->stretch.y * glms_vec3_dot(offset, pose->up)};
    return nearness;
}

static Color over(Color under, Color color, float light, float cover, float opacity) {
    const float kept = 1 - cover;
    const float own = cover * opacity;
    return (Color){
        (uint8_t)(kept * (float)under.red + own * fminf(UINT8_MAX, light * (float)color.red)),
        (uint8_t)(kept * (float)under.green + own * fminf(UINT8_MAX, light * (float)color.green)),
        (uint8_t)(kept * (float)under.blue + own * fminf(UINT8_MAX, light * (float)color.blue)),
        (uint8_t)(kept * (float)under.alpha + own * UINT8_MAX)};
}

/* The pixels of a row whose middles are inside: from `span[0]` up to `span[1]`. Two faces that
 * share an edge get the same place for it, so no pixel is missed or covered twice. */
static void cross_row(const Point corners[FACE_CORNERS], float y, float width, int32_t span[2]) {
    float left = width;
    float right = 0;
    for (int index = 0; index < FACE_CORNERS; index++) {
        const Point one = corners[index];
        const Point other = corners[(index + 1) % FACE_CORNERS];
        const Point top = one.y < other.y ? one : other;
        const Point bottom = one.y < other.y ? other : one;
        if (top.y <= y && y < bottom.y) {
            float x = top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
            left = fminf(left, x);
            right = fmaxf(right, x);
        }
    }
    span[0] = (int32_t)ceilf(fmaxf(0, left) - 0.5f);
    span[1] = (int32_t)ceilf(fminf(width, right) - 0.5f);
}

static void paint_face(const Painter *painter, const SkinCell *cell, int face) {
    const int32_t *size = painter->canvas->size;
    const int axis = face / 2;
    Point corners[FACE_CORNERS];
    float nearness = 0;
    float top = (float)size[1];
    float bottom = 0;
    for (int index = 0; index < FACE_CORNERS; index++) {
        vec3s place = {{cell->at[0], cell->at[1], cell->at[2]}};
        place.raw[axis] += (float)(face % 2);
        place.raw[(axis + 1) % 3] += index == 1 || index == 2 ? 1 : 0;
        place.raw[(axis + 2) % 3] += index >= 2 ? 1 : 0;
        const float own = project(painter, place, &corners[index]);
        if (own == 0) {
            return;
        }
        nearness += own;
        top = fminf(top, corners[index].y);
        bottom = fmaxf(bottom, corners[index].y);
    }
    const float light = painter->is_3d ? FACE_LIGHT[face] : 1;
    const float cover = fmaxf(THINNEST_COVER, (float)cell->color.alpha / UINT8_MAX);
    for (int32_t y = (int32_t)fmaxf(0, top); y < size[1] && (float)y < bottom; y++) {
        int32_t span[2];
        cross_row(corners, (float)y + 0.5f, (float)size[0], span);
        for (int32_t at = y * size[0] + span[0]; at < y * size[0] + span[1]; at++) {
            if (nearness > painter->nearness[at]) {
                painter->nearness[at] = is_clear(cell->color) ? painter->nearness[at] : nearness;
                painter->pixels[at] =
                    over(painter->pixels[at], cell->color, light, cover, painter->canvas->opacity);
            }
        }
    }
}

static bool faces_eye(const Painter *painter, const SkinCell *cell, int face) {
    const int axis = face / 2;
    const float beyond = painter->eye.raw[axis] - (float)(cell->at[axis] + face % 2);
    return painter->is_3d ? (face % 2 ? beyond > 0 : beyond < 0) : face == FRONT_FACE;
}

static void paint_cells(const Painter *painter, const Likeness *likeness, bool are_clear) {
    for (size_t index = 0; index < likeness->count; index++) {
        const SkinCell *cell = &likeness->cells[index];
        for (int face = 0; is_clear(cell->color) == are_clear && face < FACES; face++) {
            if (cell->faces >> face & 1 && faces_eye(painter, cell, face)) {
                paint_face(painter, cell, face);
            }
        }
    }
}

Color *likeness_paint(const Likeness *likeness, const int32_t corner[3], const Camera *camera,
                      const Canvas *canvas) {
    const size_t count = (size_t)canvas->size[0] * (size_t)canvas->size[1];
    const Point density = {(float)canvas->size[0] / canvas->area.width,
                           (float)canvas->size[1] / canvas->area.height};
    Point center;
    const float cell = camera_project(camera, camera->target, &center);
    Painter painter = {
        .canvas = canvas,
        .is_3d = camera->is_3d,
        .pose = camera_pose(camera),
        .target = glms_vec3_sub(camera->target,
                                (vec3s){{(float)corner[0], (float)corner[1], (float)corner[2]}}),
        .center = {(center.x - canvas->area.x) * density.x,
                   (center.y - canvas->area.y) * density.y},
        .stretch = point_scaled(density, cell),
        .pixels = calloc(count, sizeof(Color)),
        .nearness = calloc(count, sizeof(float)),
    };
    painter.eye = glms_vec3_muladds(painter.pose.forward, -painter.pose.distance, painter.target);
    if (painter.pixels && painter.nearness) {
        paint_cells(&painter, likeness, false);
        paint_cells(&painter, likeness, true);
    }
    free(painter.nearness);
    return painter.pixels;
}

/* Tighter than likeness_area, since few things fill the corners of their box. */
static Rect skin_area(const Likeness *likeness, const Camera *camera) {
    Point low = {INFINITY, INFINITY};
    Point high = {-INFINITY, -INFINITY};
    for (size_t index = 0; index < likeness->count; index++) {
        const int16_t *at = likeness->cells[index].at;
        Point point;
        float cell = camera_project(camera, cell_middle((int32_t[]){at[0], at[1], at[2]}), &point);
        low = (Point){fminf(low.x, point.x - cell), fminf(low.y, point.y - cell)};
        high = (Point){fmaxf(high.x, point.x + cell), fmaxf(high.y, point.y + cell)};
    }
    return likeness->count ? (Rect){low.x, low.y, high.x - low.x, high.y - low.y}
                           : camera->viewport;
}

Color *likeness_portray(const Likeness *likeness, bool is_3d, const int32_t size[2]) {
    const vec3s box = {
        {(float)likeness->size[0], (float)likeness->size[1], (float)likeness->size[2]}};
    const Camera camera = {.is_3d = is_3d,
                           .viewport = {0, 0, (float)size[0], (float)size[1]},
                           .target = glms_vec3_scale(box, 0.5f),
                           .span = 2 * glms_vec3_norm(box),
                           .yaw = is_3d ? PORTRAIT_YAW : 0,
                           .pitch = is_3d ? PORTRAIT_PITCH : 0};
    const Rect skin = skin_area(likeness, &camera);
    const float scale = fmaxf(skin.width / (float)size[0], skin.height / (float)size[1]);
    const Canvas canvas = {
        rect_around(rect_center(skin), scale * (float)size[0], scale * (float)size[1]),
        {size[0], size[1]},
        1};
    return likeness_paint(likeness, (int32_t[3]){0}, &camera, &canvas);
}
