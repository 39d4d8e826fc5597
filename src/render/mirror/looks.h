/* A world's looks, as a table here and as a texture whose rows are the LOOK_ codes. */
#ifndef TALUS_RENDER_MIRROR_LOOKS_H
#define TALUS_RENDER_MIRROR_LOOKS_H

#include "render/codes.h"
#include "render/gl/gl.h"
#include "render/ramps.h"

/* All zeros to begin with. */
typedef struct Looks {
    int32_t count;
    bool smooths;
    uint64_t revision; /* the world's pack_revision */
    vec4s rows[LOOK_ROWS][TALUS_TEXEL_LOOKS];
    uint8_t kinds[TALUS_TEXEL_LOOKS];
    uint16_t materials[TALUS_TEXEL_LOOKS];
    Texture texture;
} Looks;

/* Unless it `smooths`, every surface is crisp. True if any look has changed. */
bool looks_update(Looks *looks, Gl *gl, const talus_world *world, const Ramps *ramps, bool smooths);
void looks_destroy(Looks *looks);

static inline int texel_look(talus_texel texel) {
    return texel.look_and_shade % TALUS_TEXEL_LOOKS;
}

static inline int texel_kelvin(talus_texel texel) {
    return texel.heat_and_life / TALUS_TEXEL_LIVES;
}

/* Whether it rises or falls so fast that, were it liquid, it would throw spray. */
static inline bool texel_is_swift(talus_texel texel) {
    enum { SPRAY_SPEED = 48 };
    return texel.velocity[1] > SPRAY_SPEED || texel.velocity[1] < -SPRAY_SPEED;
}

/* Above 0, and 1 when new. */
static inline float texel_life(talus_texel texel) {
    return (float)(texel.heat_and_life % TALUS_TEXEL_LIVES + 1) / TALUS_TEXEL_LIVES;
}

#endif
