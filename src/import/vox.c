/* A MagicaVoxel scene as a world that just holds its models. Its (x, y, z) is our (x, -z, y), which
 * turns it upright and mirrors nothing. */
#include "import/colors.h"
#include "import/vox_file.h"

enum { VOXELS_BETWEEN_REPORTS = 1 << 14 };

/* A world takes memory by the chunk, so a few scattered voxels could otherwise take gigabytes. */
enum { CHUNK_WIDTH = 64, CHUNK_SIDE = 8, MOST_CHUNKS = 1 << 18, MOST_USED_CHUNKS = 1 << 13 };

typedef struct Bounds {
    int64_t low[3], high[3]; /* both included */
} Bounds;

/* A model turns about the corner at half its size, rounded down. */
static void find_cell(const VoxInstance *instance, const int32_t voxel[3], int64_t cell[3]) {
    const VoxPose *pose = &instance->pose;
    int64_t theirs[3];
    for (int row = 0; row < 3; row++) {
        int32_t offset = voxel[pose->axis[row]] - instance->model->size[pose->axis[row]] / 2;
        theirs[row] = pose->shift[row] + (pose->sign[row] > 0 ? offset : -offset - 1);
    }
    cell[0] = theirs[0];
    cell[1] = theirs[2];
    cell[2] = -theirs[1];
}

/* False if it lies outside its model's own size. */
static bool find_voxel(const VoxInstance *instance, size_t index, int64_t cell[3]) {
    const uint8_t *voxel = instance->model->voxels + index * VOX_VOXEL_BYTES;
    const int32_t *size = instance->model->size;
    find_cell(instance, (int32_t[]){voxel[0], voxel[1], voxel[2]}, cell);
    return voxel[0] < size[0] && voxel[1] < size[1] && voxel[2] < size[2];
}

static Bounds find_bounds(const VoxFile *file) {
    Bounds bounds = {{INT64_MAX, INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN, INT64_MIN}};
    for (size_t i = 0; i < 2 * file->count; i++) {
        const int32_t *size = file->instances[i / 2].model->size;
        int32_t far = (int32_t)(i % 2);
        int64_t cell[3];
        find_cell(&file->instances[i / 2],
                  (int32_t[]){far * (size[0] - 1), far * (size[1] - 1), far * (size[2] - 1)}, cell);
        for (int axis = 0; axis < 3; axis++) {
            bounds.low[axis] = cell[axis] < bounds.low[axis] ? cell[axis] : bounds.low[axis];
            bounds.high[axis] = cell[axis] > bounds.high[axis] ? cell[axis] : bounds.high[axis];
        }
    }
    return bounds;
}

static size_t chunk_of(const Bounds *bounds, const int64_t cell[3]) {
    size_t index = 0;
    for (int axis = 2; axis >= 0; axis--) {
        int64_t side = axis == 0 ? CHUNK_WIDTH : CHUNK_SIDE;
        index = index * (size_t)((bounds->high[axis] - bounds->low[axis]) / side + 1) +
                (size_t)((cell[axis] - bounds->low[axis]) / side);
    }
    return index;
}

static bool fits_in_memory(Job *job, const VoxFile *file, const Bounds *bounds) {
    size_t chunks = chunk_of(bounds, bounds->high) + 1;
    if (chunks <= MOST_USED_CHUNKS || bounds->low[2] == bounds->high[2]) {
        return true;
    }
    bool *is_used =
        chunks <= MOST_CHUNKS ? tl_arena_allocate(&job->scratch, chunks, sizeof(bool)) : NULL;
    size_t used = 0;
    for (size_t i = 0; is_used && i < file->count; i++) {
        const VoxModel *model = file->instances[i].model;
        for (size_t index = 0; index < model->count; index++) {
            int64_t cell[3];
            if (find_voxel(&file->instances[i], index, cell)) {
                used += !is_used[chunk_of(bounds, cell)];
                is_used[chunk_of(bounds, cell)] = true;
            }
        }
    }
    if (chunks > MOST_CHUNKS || used > MOST_USED_CHUNKS) {
        return tl_job_fail(job, TALUS_ERROR_LIMIT,
                           "it is too widely spread; a scene may span %d blocks of 64 x 8 x 8, and "
                           "have voxels in %d",
                           MOST_CHUNKS, MOST_USED_CHUNKS);
    }
    return is_used || tl_job_fail_memory(job);
}

static bool make_world(Job *job, const VoxFile *file, const Bounds *bounds) {
    int32_t size[3];
    for (int axis = 0; axis < 3; axis++) {
        int64_t side = bounds->high[axis] - bounds->low[axis] + 1;
        if (side > VOX_LONGEST_SIDE) {
            return tl_job_fail(job, TALUS_ERROR_LIMIT,
                               "its scene is %lld voxels across; the limit is %d", (long long)side,
                               VOX_LONGEST_SIDE);
        }
        size[axis] = (int32_t)side;
    }
    return fits_in_memory(job, file, bounds) &&
           tl_job_make_world(job, size[0], size[1], size[2], NULL);
}

typedef struct Builder {
    Job *job;
    VoxFile file;
    Bounds bounds;
    ColorTable *colors;
    size_t done;
    uint32_t strays;
} Builder;

static bool draw_instance(Builder *builder, const VoxInstance *instance) {
    const VoxModel *model = instance->model;
    const int64_t *low = builder->bounds.low;
    for (size_t i = 0; i < model->count; i++) {
        const uint8_t *voxel = model->voxels + i * VOX_VOXEL_BYTES;
        if (++builder->done % VOXELS_BETWEEN_REPORTS == 0 &&
            !tl_job_progress(builder->job, builder->done, (size_t)builder->file.voxels)) {
            return false;
        }
        int64_t cell[3];
        if (!find_voxel(instance, i, cell)) {
            builder->strays++;
            continue;
        }
        talus_command row = tl_row_command((int32_t)(cell[0] - low[0]), (int32_t)(cell[1] - low[1]),
                                           (int32_t)(cell[2] - low[2]), 1);
        if (voxel[3] != 0 &&
            !tl_colors_draw(builder->colors, row, builder->file.palette[voxel[3]])) {
            return false;
        }
    }
    return true;
}

bool tl_import_vox(Job *job) {
    Builder builder = {.job = job};
    if (!tl_vox_read(job, &builder.file)) {
        return false;
    }
    if (builder.file.count == 0) {
        return tl_job_fail(job, TALUS_ERROR_CONTENT,
                           "its scene shows no model; unhide one, and save it again");
    }
    builder.bounds = find_bounds(&builder.file);
    builder.colors = make_world(job, &builder.file, &builder.bounds) ? tl_colors_create(job) : NULL;
    bool is_drawn = builder.colors != NULL;
    for (size_t i = 0; is_drawn && i < builder.file.count; i++) {
        is_drawn = draw_instance(&builder, &builder.file.instances[i]);
    }
    if (builder.strays > 0) {
        tl_job_note(job, "left out %u voxel%s outside a model's own size", builder.strays,
                    tl_plural(builder.strays));
    }
    return is_drawn && tl_colors_report(builder.colors);
}
