// One slot of the pool, a moment later.
#include "birth.glsl"
#include "travel.glsl"

uniform int turn;
uniform float seconds, skipped;
layout(location = 0) out vec4 place;
layout(location = 1) out vec4 velocity;
layout(location = 2) out vec4 nature;

void main() {
    ivec2 slot = ivec2(gl_FragCoord.xy);
    Particle particle = particle_at(slot);
    particle.life -= (seconds + skipped) / lifetime(particle);
    if (particle.life <= 0.0) {
        int number = slot.y * textureSize(pool_places, 0).x + slot.x;
        particle = NO_PARTICLE;
        if (site_count > 0) {
            particle = try_birth(ivec3(number, turn, 0), seconds);
        }
    }
    if (particle.life > 0.0) {
        particle = travel(particle, seconds);
    }
    place = vec4(particle.place, particle.life);
    velocity = vec4(particle.velocity, particle.straight);
    nature = vec4(particle.sort, particle.look, particle.kelvin, particle.luck);
}
