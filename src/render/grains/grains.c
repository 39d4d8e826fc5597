#include "render/grains/grains.h"

#include "base/error.h"
#include "render/screen/present.h"

#include <string.h>

enum {
    ROW = 1024, /* grains along the textures */
    BOX_VERTICES = 24,
};

static const Allocator C_LIBRARY = {0};

static bool read_boxes(GrainPass *pass, const talus_world *world) {
    talus_grain_box box = {.struct_size = sizeof box};
    bool changed = false;
    int32_t count = 0;
    for (; talus_world_grain_box(world, count, &box, NULL) == TALUS_OK; count++) {
        changed |= memcmp(&pass->boxes[count], &box, sizeof box) != 0;
        pass->boxes[count] = box;
    }
    changed |= count != pass->box_count;
    pass->box_count = count;
    return changed;
}

bool grains_read(GrainPass *pass, Shot *shot) {
    const talus_world *world = shot->mirror.world;
    size_t count = talus_world_grains(world, NULL, 0);
    if (!tl_reserve(&C_LIBRARY, &pass->grains, &pass->capacities[0], count, sizeof(talus_grain)) ||
        !tl_reserve(&C_LIBRARY, &pass->fresh, &pass->capacities[1], count, sizeof(talus_grain)) ||
        !tl_reserve(&C_LIBRARY, &pass->colors, &pass->capacities[2], count, sizeof *pass->colors)) {
        tl_fail_memory(&shot->gl.error);
        return true;
    }
    talus_world_grains(world, pass->fresh, count);
    bool changed =
        count != pass->count ||
        (count > 0 &&
         (shot->restyled || memcmp(&pass->kept, &shot->mirror.kept, sizeof pass->kept) != 0 ||
          memcmp((void *)pass->fresh, (void *)pass->grains, count * sizeof(talus_grain)) != 0));
    pass->count = count;
    pass->kept = shot->mirror.kept;
    if (changed && count > 0) {
        memcpy(pass->grains, pass->fresh, count * sizeof(talus_grain));
        talus_grains_color(world, pass->grains, count, pass->colors[0]);
    }
    pass->is_uploaded &= !changed && !shot->mirror.reloaded && !shift_moves(shot->mirror.shift);
    return read_boxes(pass, world) || changed;
}

static bool sort_grains(GrainPass *pass, const Shot *shot) {
    const float steps_per_cell = 16;
    CameraPose pose = camera_pose(&shot->camera);
    pass->order.count = 0;
    for (size_t index = 0; index < pass->count; index++) {
        const float *at = pass->grains[index].position;
        float distance =
            shot->mirror.is_3d ? glms_vec3_distance(pose.eye, (vec3s){{at[0], at[1], at[2]}}) : 0;
        const int32_t cell[3] = {(int32_t)floorf(at[0]), (int32_t)floorf(at[1]),
                                 (int32_t)floorf(at[2])};
        if (region_holds(&pass->kept, cell) &&
            !tl_keyed_add(&C_LIBRARY, &pass->order,
                          UINT32_MAX - (uint32_t)(distance * steps_per_cell), index)) {
            return false;
        }
    }
    tl_keyed_sort(&pass->order);
    return true;
}

static void upload(GrainPass *pass, Shot *shot) {
    const int32_t rows = (int32_t)(pass->count / ROW + 1);
    if (!sort_grains(pass, shot) || !tl_reserve(&C_LIBRARY, &pass->staging, &pass->staging_capacity,
                                                (size_t)rows * ROW, sizeof(vec4s))) {
        tl_fail_memory(&shot->gl.error);
        return;
    }
    const int32_t *origin = shot->mirror.held.origin;
    for (size_t i = 0; i < pass->order.count; i++) {
        const talus_grain *grain = &pass->grains[pass->order.items[i].value];
        const float *at = grain->position;
        pass->staging[i] = (vec4s){{at[0] - (float)origin[0], at[1] - (float)origin[1],
                                    at[2] - (float)origin[2], grain->radius}};
    }
    gl_fit_texture(&shot->gl, &pass->places, GL_RGBA32F, (int32_t[]){ROW, rows, 0});
    gl_upload(&shot->gl, &pass->places, NULL, pass->staging);
    for (size_t i = 0; i < pass->order.count; i++) {
        memcpy((uint8_t *)pass->staging + i * sizeof *pass->colors,
               pass->colors[pass->order.items[i].value], sizeof *pass->colors);
    }
    gl_fit_texture(&shot->gl, &pass->tints, GL_RGBA8, (int32_t[]){ROW, rows, 0});
    gl_upload(&shot->gl, &pass->tints, NULL, pass->staging);
    pass->is_uploaded = !gl_failed(&shot->gl);
    pass->sorted_for = shot->camera;
}

static void draw_boxes(const GrainPass *pass, Shot *shot, const Picture *picture, PixelRect area) {
    Gl *gl = &shot->gl;
    for (const talus_grain_box *box = pass->boxes; box < pass->boxes + pass->box_count; box++) {
        present_use(shot, (ProgramSource){.vertex = "grain_box.vert", .fragment = "grain_box.frag"},
                    picture, area);
        gl_set_vec3(gl, "box_origin",
                    glms_vec3_sub(cells_vector(box->region.origin),
                                  cells_vector(shot->mirror.held.origin)));
        gl_set_vec3(gl, "box_size", cells_vector(box->region.size));
        gl_set_int(gl, "open_faces", (int32_t)box->open_faces);
        if (!gl_failed(gl)) {
            glDrawArrays(GL_LINES, 0, BOX_VERTICES);
        }
    }
}

void grains_draw(GrainPass *pass, Shot *shot, const Picture *picture, const Daylight *daylight,
                 PixelRect area) {
    Gl *gl = &shot->gl;
    if (pass->count == 0 && pass->box_count == 0) {
        return;
    }
    if (!pass->is_uploaded ||
        (shot->mirror.is_3d && !camera_equal(&pass->sorted_for, &shot->camera))) {
        upload(pass, shot);
    }
    glViewport(area.x, area.y, area.width, area.height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_boxes(pass, shot, picture, area);
    present_use(shot, (ProgramSource){.vertex = "grain.vert", .fragment = "grain.frag"}, picture,
                area);
    gl_set_texture(gl, "places", &pass->places);
    gl_set_texture(gl, "tints", &pass->tints);
    gl_set_vec3(gl, "to_light", daylight->key);
    gl_set_vec3(gl, "lighting", picture->lighting);
    if (!gl_failed(gl)) {
        glDrawArrays(GL_TRIANGLES, 0, 3 * (GLsizei)pass->order.count);
    }
    glDisable(GL_BLEND);
}

void grains_destroy(GrainPass *pass) {
    void *const arrays[] = {pass->grains, pass->fresh, pass->colors, pass->order.items,
                            pass->staging};
    for (size_t i = 0; i < TL_COUNT(arrays); i++) {
        tl_release(&C_LIBRARY, arrays[i]);
    }
    gl_drop_texture(&pass->places);
    gl_drop_texture(&pass->tints);
    memset(pass, 0, sizeof *pass);
}
