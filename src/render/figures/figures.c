#include "render/figures/figures.h"

#include "render/screen/present.h"

#include <string.h>

enum {
    BOX_VERTICES = 36,
    BOX_TEXELS = sizeof(PosedBox) / sizeof(vec4s),
    MOST_DOUBLED_HEIGHT = 1200, /* pixels; a finer screen needs no smoothing of edges */
};

static const float GLOWING_CELSIUS = 600;
static const float OUTLINE_CELLS = 0.22f; /* in 2D */

static void read_load(Actor *actor, const Shot *shot) {
    const Looks *looks = &shot->looks;
    talus_cargo_info load = {.struct_size = sizeof load};
    talus_character_cargo(shot->mirror.world, actor->number, actor->info.tool, &load, NULL);
    for (int32_t look = 0; load.cells > 0 && !actor->is_loaded && look < looks->count; look++) {
        actor->is_loaded = looks->materials[look] == load.material;
        actor->load_color = looks->rows[LOOK_COLOR][look];
        actor->load_color.w =
            load.temperature > GLOWING_CELSIUS ? 1 : looks->rows[LOOK_FINISH][look].x;
    }
}

void figures_read(Figures *figures, const Shot *shot) {
    const talus_world *world = shot->mirror.world;
    figures->actor_count = 0;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        Actor actor = {.number = number, .info.struct_size = sizeof actor.info};
        if (talus_world_character(world, number, &actor.info, NULL) == TALUS_OK &&
            (actor.info.flags & TALUS_CHARACTER_PRESENT)) {
            read_load(&actor, shot);
            figures->actors[figures->actor_count++] = actor;
        }
    }
}

static bool is_sliced_off(const Actor *actor, const Camera *camera) {
    const talus_region kept = camera_kept(camera);
    const double *at = actor->info.position;
    return camera->slice.side != 0 &&
           !region_holds(&kept, (int32_t[]){(int32_t)floor(at[0]), (int32_t)floor(at[1]),
                                            (int32_t)floor(at[2])});
}

bool figures_pose(Figures *figures, const Shot *shot) {
    const Camera *camera = &shot->camera;
    const CameraPose lens = shot_lens(shot);
    Posing posing = {.origin = shot->mirror.held.origin,
                     .seconds = shot->seconds,
                     .is_3d = shot->mirror.is_3d,
                     .damps_flashes = shot->settings.reduced_flashing};
    bool changed = false;
    int32_t total = 0;
    for (const Actor *actor = figures->actors; actor < figures->actors + figures->actor_count;
         actor++) {
        PosedBox boxes[MOST_FIGURE_BOXES];
        posing.eyes = camera->is_first_person && camera->rider == actor->number ? &lens : NULL;
        const int32_t count = is_sliced_off(actor, camera) ? 0 : model_pose(actor, &posing, boxes);
        const size_t bytes = (size_t)count * sizeof *boxes;
        changed |= memcmp((void *)&figures->boxes[total], (void *)boxes, bytes) != 0;
        memcpy(&figures->boxes[total], boxes, bytes);
        total += count;
    }
    changed |= total != figures->box_count;
    figures->box_count = total;
    return changed;
}

Walkers figures_walkers(const Figures *figures, const Shot *shot) {
    const int32_t *origin = shot->mirror.held.origin;
    const vec3s target = glms_vec3_sub(shot->camera.target, cells_vector(origin));
    Walkers walkers = {0};
    float distances[MOST_WALKERS] = {0};
    for (const Actor *actor = figures->actors; actor < figures->actors + figures->actor_count;
         actor++) {
        if (!(actor->info.flags & TALUS_CHARACTER_ALIVE) || is_sliced_off(actor, &shot->camera)) {
            continue;
        }
        const vec3s feet = place_from(actor->info.position, origin);
        const float distance = glms_vec3_distance(feet, target);
        int32_t slot = 0;
        for (int32_t other = 1; other < MOST_WALKERS; other++) {
            slot = distances[other] > distances[slot] ? other : slot;
        }
        const bool has_room = walkers.count < MOST_WALKERS;
        slot = has_room ? walkers.count++ : slot;
        if (has_room || distance < distances[slot]) {
            distances[slot] = distance;
            walkers.places[slot] = glms_vec4(feet, actor->info.height);
        }
    }
    return walkers;
}

/* In pixels from the corner of the area; false if the place is behind the eye. */
static bool find_pixel(const Shot *shot, const CameraPose *lens, const Roll *roll, PixelRect area,
                       vec4s place, vec2s *pixel) {
    if (!shot->mirror.is_3d) {
        *pixel = (vec2s){{present_pixel(shot, area, 0, place.x) - (float)area.x,
                          present_pixel(shot, area, 1, place.y) - (float)area.y}};
        return true;
    }
    const vec3s offset = roll_seen(roll, glms_vec3_sub(glms_vec3(place), lens->eye));
    const float depth = glms_vec3_dot(offset, lens->forward);
    const float scale = (float)area.height / 2 / glms_vec3_norm(lens->up) / fmaxf(depth, 1e-3f);
    pixel->x = (float)area.width / 2 + scale * glms_vec3_dot(offset, glms_normalize(lens->right));
    pixel->y = (float)area.height / 2 + scale * glms_vec3_dot(offset, glms_normalize(lens->up));
    return depth > 0;
}

/* The pixels of the area that the boxes may touch, and `margin` more; of size 0 if none. */
static talus_region covered_pixels(const Figures *figures, const Shot *shot, PixelRect area,
                                   float margin) {
    const CameraPose lens = shot_lens(shot);
    const Roll roll = camera_roll(&shot->camera);
    const vec2s size = {{(float)area.width, (float)area.height}};
    talus_region covered = {0};
    for (const PosedBox *box = figures->boxes; box < figures->boxes + figures->box_count; box++) {
        vec2s low = size;
        vec2s high = glms_vec2_zero();
        bool is_ahead = false;
        for (int corner = 0; corner < 8; corner++) {
            vec4s place = box->middle;
            for (int axis = 0; axis < 3; axis++) {
                place = glms_vec4_muladds(box->axes[axis], corner >> axis & 1 ? 1 : -1, place);
            }
            vec2s pixel;
            is_ahead |= find_pixel(shot, &lens, &roll, area, place, &pixel);
            low = glms_vec2_minv(low, glms_vec2_subs(pixel, margin));
            high = glms_vec2_maxv(high, glms_vec2_adds(pixel, margin));
        }
        low = glms_vec2_maxv(low, glms_vec2_zero());
        high = glms_vec2_sub(glms_vec2_minv(high, size), low);
        if (is_ahead && high.x >= 1 && high.y >= 1) {
            region_join(&covered, &(talus_region){{(int32_t)low.x, (int32_t)low.y, 0},
                                                  {(int32_t)high.x + 1, (int32_t)high.y + 1, 1}});
        }
    }
    return region_clip(&covered, &(talus_region){.size = {area.width, area.height, 1}})
               ? covered
               : (talus_region){0};
}

static void draw_boxes(Figures *figures, Shot *shot, Scenery scenery, PixelRect area) {
    Gl *gl = &shot->gl;
    const int32_t width = MOST_FIGURE_BOXES * BOX_TEXELS;
    const int32_t rows = (figures->box_count + MOST_FIGURE_BOXES - 1) / MOST_FIGURE_BOXES;
    gl_fit_texture(gl, &figures->texture, GL_RGBA32F, (int32_t[]){width, TALUS_MAX_CHARACTERS, 0});
    gl_upload(gl, &figures->texture, &(talus_region){.size = {width, rows, 1}}, figures->boxes);
    present_use(shot, (ProgramSource){.vertex = "figure.vert", .fragment = "figure.frag"},
                scenery.picture, area);
    if (shot->mirror.is_3d) {
        deep_bind(scenery.deep, shot);
    } else {
        flat_bind(scenery.flat, shot);
    }
    gl_set_texture(gl, "boxes", &figures->texture);
    gl_set_texture(gl, "meter", scenery.meter ? scenery.meter : &figures->texture);
    gl_set_int(gl, "is_metered", scenery.meter != NULL);
    gl_set_vec2(gl, "layer_size", (float)figures->layer.width, (float)figures->layer.height);
    if (!gl_failed(gl)) {
        glClearBufferfv(GL_COLOR, 0, glms_vec4_zero().raw);
        glClearBufferfv(GL_DEPTH, 0, &(const float){1});
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        glEnable(GL_CULL_FACE);
        glCullFace(GL_BACK);
        glDrawArrays(GL_TRIANGLES, 0, BOX_VERTICES * figures->box_count);
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
    }
}

static void lay_on(const Figures *figures, Shot *shot, PixelRect area, float outline) {
    Gl *gl = &shot->gl;
    shot_use_cover(shot, "figure_layer.frag");
    gl_set_texture(gl, "layer", &figures->layer.textures[0]);
    gl_set_vec2(gl, "outline", outline / (float)area.width, outline / (float)area.height);
    glViewport(area.x, area.y, area.width, area.height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_cover(gl);
    glDisable(GL_BLEND);
}

void figures_draw(Figures *figures, Shot *shot, Scenery scenery, GLuint framebuffer,
                  PixelRect area) {
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT32F, 0};
    const float outline = shot->mirror.is_3d
                              ? 0
                              : fmaxf(0.6f, OUTLINE_CELLS * (float)area.height / shot->camera.span);
    const talus_region covered = covered_pixels(figures, shot, area, outline + 1);
    if (covered.size[0] == 0) {
        return;
    }
    const bool is_smoothed = !shot->mirror.is_3d || shot_has(shot, EFFECT_ANTIALIASING);
    const int32_t fine = is_smoothed && area.height <= MOST_DOUBLED_HEIGHT ? 2 : 1;
    gl_fit_target(&shot->gl, &figures->layer, formats, fine * area.width, fine * area.height);
    /* The outline reads beyond what it covers. */
    const talus_region read = region_grown(covered, (int32_t)outline + 2);
    glEnable(GL_SCISSOR_TEST);
    glScissor(fine * read.origin[0], fine * read.origin[1], fine * read.size[0],
              fine * read.size[1]);
    draw_boxes(figures, shot, scenery, area);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glScissor(area.x + covered.origin[0], area.y + covered.origin[1], covered.size[0],
              covered.size[1]);
    lay_on(figures, shot, area, outline);
    glDisable(GL_SCISSOR_TEST);
}

void figures_destroy(Figures *figures) {
    gl_drop_texture(&figures->texture);
    gl_drop_target(&figures->layer);
    figures->actor_count = figures->box_count = 0;
}
