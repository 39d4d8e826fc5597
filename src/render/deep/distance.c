#include "render/deep/distance.h"

#include "base/clock.h"
#include "base/describe.h"
#include "base/error.h"
#include <stdlib.h>
#include <string.h>
#include <talus/land.h>

enum {
    PATCHES = LEVEL_PATCHES * LEVEL_PATCHES,
    BATCH_PATCHES = 4, /* that are sampled between two looks at the clock */
    WIDE_BLOCKS = LAND_WIDE_BLOCK / LAND_BLOCK,
};

/* A patch with none of these has never been sampled, and has yet to borrow. */
enum {
    MARK_SAMPLED = 1,
    MARK_STALE = 2, /* the world has changed there since */
    MARK_BORROWED = 4,
};

static const int32_t LEVEL_SIZE[3] = {LAND_SIDE, 1, LAND_SIDE};
static const int32_t PATCHES_SIZE[3] = {LEVEL_PATCHES, 1, LEVEL_PATCHES};
static const talus_region WHOLE_LEVEL = {.size = {LAND_SIDE, LAND_SIDE, 1}};

void distance_create(Distance *distance, Gl *gl) {
    distance->levels = calloc(LAND_LEVELS, sizeof *distance->levels);
    if (!distance->levels) {
        tl_fail_memory(&gl->error);
        return;
    }
    for (int index = 0; index < LAND_LEVELS; index++) {
        distance->levels[index].stride = FINEST_LAND_STRIDE << index;
        distance->levels[index].altered = WHOLE_LEVEL;
    }
    gl_fit_texture(gl, &distance->texture, GL_RGBA16F,
                   (int32_t[]){LAND_LEVELS * LAND_SIDE, LAND_CEILINGS_ROW + LEVEL_BLOCKS, 0});
}

void distance_destroy(Distance *distance) {
    free(distance->levels);
    gl_drop_texture(&distance->texture);
    memset(distance, 0, sizeof *distance);
}

/* ---- Following ------------------------------------------------------------------------------- */

static int32_t patch_cells(const Level *level) {
    return PATCH_SIDE * level->stride;
}

/* The cells that a square of patches stands for, taken as one cell tall. */
static talus_region cells_of(const Level *level, int32_t patch, int32_t patches) {
    const int32_t side = patch_cells(level);
    return (talus_region){{level->origin[0] + patch % LEVEL_PATCHES * side, 0,
                           level->origin[2] + patch / LEVEL_PATCHES * side},
                          {patches * side, 1, patches * side}};
}

static void centre(Level *level, vec3s target) {
    const int32_t side = patch_cells(level);
    int32_t moved[3] = {0};
    for (int axis = 0; axis < 3; axis += 2) {
        int32_t away =
            (int32_t)floorf(target.raw[axis]) - LEVEL_PATCHES / 2 * side - level->origin[axis];
        moved[axis] = abs(away) > side * 3 / 4 ? floor_to(away + side / 2, side) : 0;
        level->origin[axis] += moved[axis];
    }
    const Shift shift = {moved[0], 0, moved[2]};
    if (shift_moves(shift)) {
        const Shift columns = shift_in(shift, level->stride);
        scroll_array(level->heights, sizeof *level->heights, LEVEL_SIZE, columns, 0);
        scroll_array(level->coats, sizeof *level->coats, LEVEL_SIZE, columns, 0);
        scroll_array(level->marks, 1, PATCHES_SIZE, shift_in(shift, side), 0);
        level->altered = WHOLE_LEVEL;
    }
}

static void spoil(Distance *distance, talus_region cells) {
    cells.origin[1] = 0;
    for (Level *level = distance->levels; level < distance->levels + LAND_LEVELS; level++) {
        talus_region part = cells_of(level, 0, LEVEL_PATCHES);
        if (region_clip(&part, &cells)) {
            part.origin[0] -= level->origin[0];
            part.origin[2] -= level->origin[2];
            mark_tiles(level->marks, PATCHES_SIZE, patch_cells(level), &part, MARK_STALE);
        }
    }
}

void distance_follow(Distance *distance, Shot *shot, const Camera *camera) {
    Mirror *mirror = &shot->mirror;
    for (int index = 0; index < LAND_LEVELS; index++) {
        centre(&distance->levels[index], camera->target);
    }
    if (shot->rematerialised) {
        Roles before = distance->roles;
        roles_assign(&distance->roles, &shot->looks);
        if (memcmp(before.looks, distance->roles.looks, sizeof before.looks) != 0 ||
            memcmp(before.roles, distance->roles.roles, sizeof before.roles) != 0) {
            spoil(distance, mirror->bounds);
        }
    }
    const uint64_t revision = describe_world(mirror->world).revision;
    const talus_region *regions = NULL;
    size_t count = revision == distance->revision
                       ? 0
                       : mirror_list_changes(mirror, distance->revision, &regions);
    for (size_t index = 0; index < count; index++) {
        spoil(distance, regions[index]);
    }
    distance->revision = revision;
}

/* ---- Surveying ------------------------------------------------------------------------------- */

static ptrdiff_t first_column(int32_t patch) {
    return index_in(LEVEL_SIZE, patch % LEVEL_PATCHES * PATCH_SIDE, 0,
                    patch / LEVEL_PATCHES * PATCH_SIDE);
}

/* What borrowed from it is to borrow again. */
static void put_patch(Distance *distance, Level *level, int32_t patch, const Patch *made) {
    const size_t row_bytes = PATCH_SIDE * sizeof(Heights);
    bool differs = false;
    for (ptrdiff_t row = 0; row < PATCH_SIDE; row++) {
        void *heights = &level->heights[first_column(patch) + row * LAND_SIDE];
        void *coats = &level->coats[first_column(patch) + row * LAND_SIDE];
        differs |=
            memcmp(heights, (const void *)&made->heights[row * PATCH_SIDE], row_bytes) != 0 ||
            memcmp(coats, (const void *)&made->coats[row * PATCH_SIDE], row_bytes) != 0;
        memcpy(heights, &made->heights[row * PATCH_SIDE], row_bytes);
        memcpy(coats, &made->coats[row * PATCH_SIDE], row_bytes);
    }
    if (!differs) {
        return;
    }
    region_join(&level->altered, &(talus_region){{patch % LEVEL_PATCHES * PATCH_SIDE,
                                                  patch / LEVEL_PATCHES * PATCH_SIDE, 0},
                                                 {PATCH_SIDE, PATCH_SIDE, 1}});
    const talus_region cells = cells_of(level, patch, 1);
    for (int32_t other = 0; level > distance->levels && other < PATCHES; other++) {
        if (level[-1].marks[other] & MARK_BORROWED &&
            region_holds(&cells, cells_of(level - 1, other, 1).origin)) {
            level[-1].marks[other] = 0;
        }
    }
}

/* -1 if the level does not reach that far. */
static ptrdiff_t column_at(const Level *level, const int32_t cell[3]) {
    const talus_region all = cells_of(level, 0, LEVEL_PATCHES);
    return region_holds(&all, cell)
               ? index_in(LEVEL_SIZE, (cell[0] - all.origin[0]) / level->stride, 0,
                          (cell[2] - all.origin[2]) / level->stride)
               : -1;
}

static void borrow(Distance *distance, Level *level) {
    const Level *coarser = level + 1;
    for (int32_t patch = 0; patch < PATCHES; patch++) {
        const ptrdiff_t first = column_at(coarser, cells_of(level, patch, 1).origin);
        if (level->marks[patch] & (MARK_SAMPLED | MARK_BORROWED) || first < 0) {
            continue;
        }
        Patch made;
        for (int32_t column = 0; column < PATCH_COLUMNS; column++) {
            ptrdiff_t from =
                first + index_in(LEVEL_SIZE, column % PATCH_SIDE / 2, 0, column / PATCH_SIDE / 2);
            made.heights[column] = coarser->heights[from];
            made.coats[column] = coarser->coats[from];
        }
        put_patch(distance, level, patch, &made);
        level->marks[patch] = MARK_BORROWED;
    }
}

/* Whether finer land is drawn in its place, and far enough round it that no blend reaches it. */
static bool is_hidden(const Distance *distance, const Level *level, int32_t patch,
                      const Mirror *mirror) {
    talus_region finer =
        level > distance->levels ? cells_of(level - 1, 0, LEVEL_PATCHES) : mirror->held;
    talus_region cells = region_grown(cells_of(level, patch, 1), level->stride);
    cells.origin[1] = 0;
    cells.size[1] = 1;
    return region_covers(&finer, &cells);
}

typedef struct Job {
    Level *level;
    int32_t patch;
    int32_t rank; /* the lowest goes first */
    bool is_made;
    Patch made;
} Job;

typedef struct Survey {
    const Distance *distance;
    const Mirror *mirror;
    Job jobs[BATCH_PATCHES];
    int32_t count;
} Survey;

/* Patches that have changed take turns, or land that never rests would keep the others waiting.
 * -1 if it needs no sampling. */
static int32_t rank_of(const Survey *survey, const Level *level, int32_t patch) {
    const uint8_t mark = level->marks[patch];
    const int32_t depth = (int32_t)(level - survey->distance->levels);
    if (mark & MARK_SAMPLED) {
        bool is_due =
            mark & MARK_STALE && !is_hidden(survey->distance, level, patch, survey->mirror);
        uint32_t turn =
            (uint32_t)(depth * PATCHES + patch) + survey->distance->round * (2 * LEVEL_PATCHES + 5);
        return is_due ? PATCHES + (int32_t)(turn % (LAND_LEVELS * PATCHES)) : -1;
    }
    int32_t ring = tl_max(abs(2 * (patch % LEVEL_PATCHES) + 1 - LEVEL_PATCHES),
                          abs(2 * (patch / LEVEL_PATCHES) + 1 - LEVEL_PATCHES));
    if (depth == LAND_LEVELS - 1) {
        return ring;
    }
    return (is_hidden(survey->distance, level, patch, survey->mirror) ? LEVEL_PATCHES : ring) +
           ring / 2 + depth;
}

static void choose_jobs(Survey *survey) {
    survey->count = 0;
    for (int32_t index = 0; index < LAND_LEVELS * PATCHES; index++) {
        Level *level = &survey->distance->levels[index / PATCHES];
        const int32_t rank = rank_of(survey, level, index % PATCHES);
        Job *last = survey->jobs;
        for (Job *job = survey->jobs; rank >= 0 && job < survey->jobs + survey->count; job++) {
            last = job->rank > last->rank ? job : last;
        }
        if (rank >= 0 && (survey->count < BATCH_PATCHES || rank < last->rank)) {
            Job *job = survey->count < BATCH_PATCHES ? &survey->jobs[survey->count++] : last;
            job->level = level;
            job->patch = index % PATCHES;
            job->rank = rank;
        }
    }
}

/* One that cannot be read, for want of memory or of its store, stays as it was. */
static void sample(void *context, int32_t index) {
    Survey *survey = context;
    Job *job = &survey->jobs[index];
    const int32_t stride = job->level->stride;
    const int32_t height = survey->mirror->held.size[1];
    const talus_region cells = cells_of(job->level, job->patch, 1);
    const talus_region samples = {{cells.origin[0] + stride / 2, 0, cells.origin[2] + stride / 2},
                                  {PATCH_SIDE, height, PATCH_SIDE}};
    uint16_t *materials = malloc((size_t)height * PATCH_COLUMNS * sizeof *materials);
    job->is_made =
        materials && talus_land_sample(survey->mirror->world, &samples,
                                       (int32_t[]){stride, 1, stride}, materials, NULL) == TALUS_OK;
    if (job->is_made) {
        patch_make(&job->made, &survey->distance->roles, materials, height);
    }
    free(materials);
}

bool distance_survey(Distance *distance, Shot *shot, double seconds) {
    const double deadline = tl_seconds_now() + seconds;
    Survey survey;
    survey.distance = distance;
    survey.mirror = &shot->mirror;
    distance->round++;
    do {
        choose_jobs(&survey);
        tl_pool_run(shot->mirror.pool, sample, &survey, survey.count);
        for (const Job *job = survey.jobs; job < survey.jobs + survey.count; job++) {
            if (job->is_made) {
                put_patch(distance, job->level, job->patch, &job->made);
            }
            job->level->marks[job->patch] = MARK_SAMPLED;
            distance->sampled_cells += (uint64_t)shot->mirror.held.size[1] * PATCH_COLUMNS;
        }
    } while (survey.count == BATCH_PATCHES && tl_seconds_now() < deadline);
    return survey.count < BATCH_PATCHES;
}

/* ---- Drawing --------------------------------------------------------------------------------- */

/* A block's top takes in the columns round it, with which its own are blended. */
static void find_ceilings(Level *level) {
    float wide[LEVEL_BLOCKS / WIDE_BLOCKS][LEVEL_BLOCKS / WIDE_BLOCKS] = {{0}};
    level->top = 0;
    for (int32_t block = 0; block < LEVEL_BLOCKS * LEVEL_BLOCKS; block++) {
        const int32_t left = block % LEVEL_BLOCKS * LAND_BLOCK;
        const int32_t back = block / LEVEL_BLOCKS * LAND_BLOCK;
        float top = 0;
        for (int32_t z = tl_max(back - 1, 0); z < tl_min(back + LAND_BLOCK + 1, LAND_SIDE); z++) {
            for (int32_t x = tl_max(left - 1, 0); x < tl_min(left + LAND_BLOCK + 1, LAND_SIDE);
                 x++) {
                top = glm_max(top, heights_top(level->heights[z * LAND_SIDE + x]));
            }
        }
        float *wider = &wide[back / LAND_WIDE_BLOCK][left / LAND_WIDE_BLOCK];
        *wider = glm_max(*wider, top);
        level->ceilings[block].x = top;
        level->top = glm_max(level->top, top);
    }
    for (int32_t block = 0; block < LEVEL_BLOCKS * LEVEL_BLOCKS; block++) {
        level->ceilings[block].y =
            wide[block / LEVEL_BLOCKS / WIDE_BLOCKS][block % LEVEL_BLOCKS / WIDE_BLOCKS];
    }
}

bool distance_upload(Distance *distance, const Gl *gl) {
    bool changed = false;
    for (int index = LAND_LEVELS - 1; index >= 0; index--) {
        Level *level = &distance->levels[index];
        if (index < LAND_LEVELS - 1) {
            borrow(distance, level);
        }
        if (level->altered.size[0] == 0) {
            continue;
        }
        find_ceilings(level);
        const ptrdiff_t first = (ptrdiff_t)level->altered.origin[1] * LAND_SIDE;
        talus_region rows = {{index * LAND_SIDE, level->altered.origin[1], 0},
                             {LAND_SIDE, level->altered.size[1], 1}};
        gl_upload_packed(gl, &distance->texture, &rows, &level->heights[first]);
        rows.origin[1] += LAND_LOOKS_ROW;
        gl_upload_packed(gl, &distance->texture, &rows, &level->coats[first]);
        gl_upload_packed(gl, &distance->texture,
                         &(talus_region){{index * LAND_SIDE, LAND_CEILINGS_ROW, 0},
                                         {LEVEL_BLOCKS, LEVEL_BLOCKS, 1}},
                         level->ceilings);
        level->altered = (talus_region){0};
        changed = true;
    }
    return changed;
}

void distance_bind(const Distance *distance, Shot *shot) {
    const Mirror *mirror = &shot->mirror;
    const vec3s origin = cells_vector(mirror->held.origin);
    vec4s levels[LAND_LEVELS];
    float top = 0;
    for (int index = 0; index < LAND_LEVELS; index++) {
        const Level *level = &distance->levels[index];
        vec3s corner = glms_vec3_adds(glms_vec3_sub(cells_vector(level->origin), origin), 0.5f);
        levels[index] =
            (vec4s){{corner.x, corner.z, 1 / (float)level->stride, (float)(index * LAND_SIDE)}};
        top = fmaxf(top, level->top);
    }
    talus_region box = cells_of(&distance->levels[LAND_LEVELS - 1], 0, LEVEL_PATCHES);
    box.size[1] = (int32_t)top + 1;
    if (!region_clip(&box, &mirror->kept)) {
        box = (talus_region){{0, -1, 0}, {1, 1, 1}};
    }
    const vec3s low = glms_vec3_sub(cells_vector(box.origin), origin);
    Gl *gl = &shot->gl;
    gl_set_texture(gl, "land", &distance->texture);
    gl_set_vec4s(gl, "land_levels", levels, LAND_LEVELS);
    gl_set_vec3(gl, "land_low", low);
    gl_set_vec3(gl, "land_high", glms_vec3_add(low, cells_vector(box.size)));
    gl_set_vec3(gl, "land_middle", glms_vec3_sub(shot->camera.target, origin));
}

float distance_height(const Distance *distance, vec3s place) {
    const int32_t cell[3] = {(int32_t)floorf(place.x), 0, (int32_t)floorf(place.z)};
    for (const Level *level = distance->levels; level < distance->levels + LAND_LEVELS; level++) {
        ptrdiff_t column = column_at(level, cell);
        if (column >= 0) {
            return fmaxf(level->heights[column].ground, level->heights[column].liquid);
        }
    }
    return 0;
}
