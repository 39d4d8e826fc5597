// What a particle is, and how the pool's three textures hold it.
#include "common.glsl"

const int HOT_SPECK = 0; // thrown by hot matter
const int FLECK = 1;     // one light enough to rise from a flame
const int MOTE = 2;      // a puff of fine powder, or of mist
const int DROPLET = 3;

uniform sampler2D pool_places, pool_velocities, pool_natures;
uniform vec3 pool_origin;   // where the mirror's origin was when the pool was written
uniform float longest_life; // seconds

// The radius in cells to which a mote swells. Its pixels are most of what drawing costs.
const int WIDEST_MOTE = QUALITY == QUALITY_LOW ? 5 : 8;

struct Particle {
    vec3 place;
    float life;     // 1 when new; dead at 0
    vec3 velocity;  // cells a second
    float straight; // seconds since it was born or last bounced
    int sort;
    int look;     // of the cell that it came from
    float kelvin; // at birth
    float luck;   // 0 to 1; the lucky are larger and last longer
};

const Particle NO_PARTICLE = Particle(vec3(0.0), 0.0, vec3(0.0), 0.0, 0, 0, 0.0, 0.0);

Particle particle_at(ivec2 slot) {
    vec4 place = texelFetch(pool_places, slot, 0);
    vec4 velocity = texelFetch(pool_velocities, slot, 0);
    vec4 nature = texelFetch(pool_natures, slot, 0);
    return Particle(place.xyz + pool_origin, place.w, velocity.xyz, velocity.w, int(nature.x),
                    int(nature.y), nature.z, nature.w);
}

// Chooses among values for a cinder, a fleck, a mote and a droplet.
float by_sort(Particle particle, vec4 values) {
    return dot(values, vec4(equal(ivec4(particle.sort), ivec4(HOT_SPECK, FLECK, MOTE, DROPLET))));
}

float lifetime(Particle particle) {
    const vec4 SHARES = vec4(0.6, 1.0, 0.9, 0.4);
    return longest_life * by_sort(particle, SHARES) * mix(0.35, 1.0, particle.luck);
}
