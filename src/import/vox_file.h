/* A MagicaVoxel file, read in place: its models, where its scene graph puts them, and its palette.
 * Its z is up. */
#ifndef TALUS_IMPORT_VOX_FILE_H
#define TALUS_IMPORT_VOX_FILE_H

#include "import/job.h"

enum {
    VOX_MODEL_SIDE = 256,
    VOX_COLORS = 256, /* with index 0, which is empty */
    VOX_VOXEL_BYTES = 4,
    VOX_LONGEST_SIDE = 4096,
    VOX_MOST_VOXELS = 1 << 24,
    VOX_MOST_NODES = 1 << 16,
    VOX_MOST_DEPTH = 64,
};

typedef struct VoxModel {
    int32_t size[3];
    const uint8_t *voxels; /* x, y, z and a colour */
    uint32_t count;
} VoxModel;

/* Row `i` of the rotation has `sign[i]` in the column `axis[i]`. */
typedef struct VoxPose {
    int axis[3], sign[3];
    int64_t shift[3];
} VoxPose;

typedef struct VoxInstance {
    const VoxModel *model;
    VoxPose pose;
} VoxInstance;

typedef struct VoxFile {
    VoxInstance *instances; /* those that are visible */
    size_t count;
    uint64_t voxels; /* in all of those */
    uint8_t palette[VOX_COLORS][4];
} VoxFile;

/* The lists live in the job's scratch arena. */
bool tl_vox_read(Job *job, VoxFile *file);

#endif
