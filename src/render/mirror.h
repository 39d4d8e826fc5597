/* The GPU's copy of a world's colours, kept current by uploading what talus_world_changes lists.
 * Of a world too large for one texture it holds the part that the camera looks at. */
#ifndef TALUS_RENDER_MIRROR_H
#define TALUS_RENDER_MIRROR_H

#include "render/camera.h"
#include "render/clearance.h"
#include "render/gl.h"

typedef struct Mirror {
    const talus_world *world;
    int32_t world_size[3];
    bool is_3d;
    talus_region held;
    bool loaded;       /* `held` has been uploaded whole since it last moved */
    uint64_t revision; /* of the world, at the last upload */

    GLuint cells; /* 2D with premultiplied alpha, or 3D with straight alpha */
    Clearance clearance;
    GLuint clearance_texture; /* 3D only */

    uint8_t *staging;
    talus_region *changes;
    size_t change_capacity;
} Mirror;

/* On failure there is nothing to destroy. The world must outlive the mirror. */
bool mirror_create(Mirror *mirror, const talus_world *world, talus_error *error);

/* Accepts a mirror that is all zeros. */
void mirror_destroy(Mirror *mirror);

/* True if anything was uploaded. */
bool mirror_update(Mirror *mirror, const Camera *camera);

#endif
