// The looping particles and velocity-aligned sprites that all spray is made of.
#include "engine/hash.glsl"
#include "engine/lighting.glsl"

const float LOOP_SECONDS = 1024.0;
const float SPRITE_STRETCH = 1.35; // Length over width, along the velocity.
const float MIN_OPACITY = 0.004; // A fainter sprite is culled.
const float SPRAY_ANISOTROPY = 0.5; // The phase function's g.
const float SPRAY_LOCAL_GAIN = 0.5; // The gain on local lights.

uniform float loopShare;

// From -1 to 1 over the sprite, with x along its velocity.
layout(location = 0) out vec2 spriteUv;
layout(location = 1) flat out vec4 colourAndOpacity;
layout(location = 2) flat out vec3 rangeRadiusAge;
layout(location = 3) flat out int seed;

struct Particle {
    uint bits;
    // Random numbers from 0 to 1.
    vec3 random;
    vec3 launchRandom;
    // Its age, as a fraction of its life and in seconds.
    float age;
    float seconds;
};

// Returns an emitter's current particle. A whole number of lives, within the range `livesPerLoop`, fit the loop.
Particle particleOf(uint emitter, vec2 livesPerLoop) {
    vec3 emitterRandom = hashUnit3(emitter);
    float lives = floor(mix(livesPerLoop.x, livesPerLoop.y, emitterRandom.x));
    float clock = loopShare * lives + emitterRandom.y;
    uint bits = hash32(emitter + uint(mod(floor(clock), lives)));
    return Particle(bits, hashUnit3(bits), hashUnit3(hash32(bits)), fract(clock), fract(clock) * LOOP_SECONDS / lives);
}

// Outputs a corner of a particle's sprite, given as one of the unit square.
void emitSprite(Particle particle, vec2 unitCorner, vec3 position, vec3 velocity, float radius, vec3 colour, float opacity) {
    float range = length(position);
    vec3 ray = position / range;
    colourAndOpacity = vec4(colour, opacity * exp(-nearFog * range));
    rangeRadiusAge = vec3(range, radius, particle.age);
    seed = int(particle.bits);
    spriteUv = 2.0 * unitCorner - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-4);
    vec3 corner = position + radius * (SPRITE_STRETCH * spriteUv.x * cross(ray, across) + spriteUv.y * across);
    gl_Position = opacity > MIN_OPACITY ? toClip(corner) : CULLED;
}
