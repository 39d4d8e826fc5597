/* Cells pass from the world to the texture in pieces, through one staging buffer. */
#include "render/mirror.h"

#include "base/error.h"
#include <stdlib.h>

enum {
    LONGEST_SIDE_2D = 4096, /* cells */
    LONGEST_SIDE_3D = 1024,
    MOST_CELLS = 1 << 25, /* 128 MiB of texture */
    STAGING_CELLS = 1 << 20,
};

static const int32_t PIECE_2D[3] = {1024, 1024, 1}; /* each is STAGING_CELLS */
static const int32_t PIECE_3D[3] = {128, 128, 64};

static int32_t round_down_to_brick(int32_t cells) {
    return cells / BRICK_SIDE * BRICK_SIDE;
}

static int32_t round_up_to_brick(int32_t cells) {
    return round_down_to_brick(cells + BRICK_SIDE - 1);
}

static void choose_held_size(Mirror *mirror) {
    GLint longest = 0;
    glGetIntegerv(mirror->is_3d ? GL_MAX_3D_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE, &longest);
    longest = tl_min(longest, mirror->is_3d ? LONGEST_SIDE_3D : LONGEST_SIDE_2D);
    int32_t *size = mirror->held.size;
    do {
        for (int axis = 0; axis < 3; axis++) {
            size[axis] = tl_min(mirror->world_size[axis], longest);
        }
        longest -= BRICK_SIDE;
    } while ((int64_t)size[0] * size[1] * size[2] > MOST_CELLS);
}

static bool allocate(Mirror *mirror, talus_error *error) {
    mirror->staging = malloc((size_t)STAGING_CELLS * 4);
    if (!mirror->staging ||
        (mirror->is_3d && !clearance_create(&mirror->clearance, mirror->held.size))) {
        tl_fail_memory(error);
        return false;
    }
    if (mirror->is_3d) {
        mirror->clearance_texture =
            gl_texture(GL_TEXTURE_3D, GL_R8, mirror->clearance.size, GL_NEAREST, error);
        if (!mirror->clearance_texture) {
            return false;
        }
    }
    GLenum target = mirror->is_3d ? GL_TEXTURE_3D : GL_TEXTURE_2D;
    mirror->cells = gl_texture(target, GL_RGBA8, mirror->held.size, GL_LINEAR, error);
    return mirror->cells != 0;
}

bool mirror_create(Mirror *mirror, const talus_world *world, talus_error *error) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    *mirror = (Mirror){
        .world = world,
        .world_size = {info.size[0], info.size[1], info.size[2]},
        .is_3d = info.size[2] > 1,
    };
    choose_held_size(mirror);
    if (!allocate(mirror, error)) {
        mirror_destroy(mirror);
        return false;
    }
    return true;
}

void mirror_destroy(Mirror *mirror) {
    glDeleteTextures(1, &mirror->cells);
    glDeleteTextures(1, &mirror->clearance_texture);
    clearance_destroy(&mirror->clearance);
    free(mirror->staging);
    free(mirror->changes);
    *mirror = (Mirror){0};
}

/* Centres the held part on the target once the view would leave it. In 3D, where the view has no
 * end, that is once the target leaves its middle half. */
static void follow(Mirror *mirror, const Camera *camera) {
    float aspect = camera->viewport.width / camera->viewport.height;
    const float seen[3] = {camera->span * aspect, camera->span, 0};
    for (int axis = 0; axis < 3; axis++) {
        int32_t size = mirror->held.size[axis];
        int32_t slack = mirror->is_3d ? size / 4 : (size - (int32_t)seen[axis]) / 2 - 1;
        int32_t last = mirror->world_size[axis] - size;
        int32_t centered = (int32_t)camera->target.raw[axis] - size / 2;
        int32_t origin = tl_clamp(centered, 0, last);
        if (origin != mirror->held.origin[axis] &&
            abs(centered - mirror->held.origin[axis]) > slack) {
            mirror->held.origin[axis] = origin;
            mirror->loaded = false;
        }
    }
}

/* Filtering is only right on premultiplied colours. */
static void premultiply(uint8_t *rgba, int32_t count) {
    for (uint8_t *cell = rgba; cell < rgba + (ptrdiff_t)count * 4; cell += 4) {
        if (cell[3] == UINT8_MAX) {
            continue;
        }
        for (int channel = 0; channel < 3; channel++) {
            cell[channel] = (uint8_t)(cell[channel] * cell[3] / UINT8_MAX);
        }
    }
}

/* `piece` is counted from the held part's origin, and fits the staging buffer. */
static void upload_piece(Mirror *mirror, const talus_region *piece) {
    talus_region in_world = *piece;
    for (int axis = 0; axis < 3; axis++) {
        in_world.origin[axis] += mirror->held.origin[axis];
    }
    if (talus_world_read(mirror->world, &in_world, TALUS_FIELD_RGBA, mirror->staging, 0, NULL)) {
        return;
    }
    const int32_t *at = piece->origin;
    const int32_t *size = piece->size;
    if (mirror->is_3d) {
        clearance_mark(&mirror->clearance, piece, mirror->staging);
        glTexSubImage3D(GL_TEXTURE_3D, 0, at[0], at[1], at[2], size[0], size[1], size[2], GL_RGBA,
                        GL_UNSIGNED_BYTE, mirror->staging);
    } else {
        premultiply(mirror->staging, size[0] * size[1]);
        glTexSubImage2D(GL_TEXTURE_2D, 0, at[0], at[1], size[0], size[1], GL_RGBA, GL_UNSIGNED_BYTE,
                        mirror->staging);
    }
}

/* Uploads the held cells of a region of the world, in whole bricks. False if it has none. */
static bool upload(Mirror *mirror, talus_region region) {
    if (!region_clip(&region, &mirror->held)) {
        return false;
    }
    int32_t low[3];
    int32_t high[3];
    for (int axis = 0; axis < 3; axis++) {
        int32_t start = region.origin[axis] - mirror->held.origin[axis];
        low[axis] = round_down_to_brick(start);
        high[axis] = tl_min(round_up_to_brick(start + region.size[axis]), mirror->held.size[axis]);
    }
    const int32_t *most = mirror->is_3d ? PIECE_3D : PIECE_2D;
    for (int32_t z = low[2]; z < high[2]; z += most[2]) {
        for (int32_t y = low[1]; y < high[1]; y += most[1]) {
            for (int32_t x = low[0]; x < high[0]; x += most[0]) {
                talus_region piece = {{x, y, z},
                                      {tl_min(most[0], high[0] - x), tl_min(most[1], high[1] - y),
                                       tl_min(most[2], high[2] - z)}};
                upload_piece(mirror, &piece);
            }
        }
    }
    return true;
}

static bool upload_changes(Mirror *mirror) {
    size_t count = talus_world_changes(mirror->world, mirror->revision, mirror->changes,
                                       mirror->change_capacity);
    if (count > mirror->change_capacity) {
        talus_region *grown = realloc(mirror->changes, 2 * count * sizeof *grown);
        if (!grown) {
            return upload(mirror, mirror->held);
        }
        mirror->changes = grown;
        mirror->change_capacity = 2 * count;
        talus_world_changes(mirror->world, mirror->revision, grown, count);
    }
    bool uploaded = false;
    for (size_t index = 0; index < count; index++) {
        uploaded |= upload(mirror, mirror->changes[index]);
    }
    return uploaded;
}

bool mirror_update(Mirror *mirror, const Camera *camera) {
    follow(mirror, camera);
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(mirror->world, &info);
    if (mirror->loaded && info.revision == mirror->revision) {
        return false;
    }
    glBindTexture(mirror->is_3d ? GL_TEXTURE_3D : GL_TEXTURE_2D, mirror->cells);
    bool uploaded = mirror->loaded ? upload_changes(mirror) : upload(mirror, mirror->held);
    mirror->loaded = true;
    mirror->revision = info.revision;
    if (clearance_measure(&mirror->clearance)) {
        const int32_t *size = mirror->clearance.size;
        glBindTexture(GL_TEXTURE_3D, mirror->clearance_texture);
        glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, size[0], size[1], size[2], GL_RED,
                        GL_UNSIGNED_BYTE, mirror->clearance.distances);
    }
    return uploaded;
}
