// Particles of spray that are born on the device, where only it knows the water. Each emitter repeats a flight that is
// a function of time. engine/particle.frag draws them.
#include "engine/hash.glsl"
#include "engine/particle.glsl"
#include "ocean/loop_clock.glsl"

// The first cell and the number of cells of some shapes, as in SpriteShape.java.
const vec2 WISP_CELLS = vec2(8.0, 3.0), JET_CELLS = vec2(17.0, 5.0), DROPS_CELLS = vec2(28.0, 2.0);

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

// Returns a sprite of white water, from one of some cells, that points along `axis` and tears as it ages.
Sprite spraySprite(Particle particle, vec2 cells, vec3 position, vec3 axis, float radius, float opticalDepth) {
    const vec3 ALBEDO = vec3(0.74, 0.82, 0.88);
    const float WARP = 0.05, TRANSLUCENCY = 0.8, SOFTNESS = 0.5;
    vec2 random = hashUnit3(hash32(particle.bits + 1u)).xy;
    float cell = cells.x + min(floor(random.x * cells.y), cells.y - 1.0);
    return Sprite(position, radius, axis, 0.0, ALBEDO, opticalDepth, vec3(1.0), 0.0, cell, 0.35 * particle.age, WARP,
        0.6 * particle.seconds, 1.0, 1.0, random.y, 0.0, 0.0, TRANSLUCENCY, SOFTNESS, 1.0);
}
