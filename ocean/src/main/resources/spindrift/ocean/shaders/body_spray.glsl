// Sprites of the water that a body throws into the air. Each repeats a flight that is a function of time.
// variants: ACTOR_SHADOWS
#include "engine/actor_shadows.glsl"
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/displace.glsl"

// A whole number of lives fit the loop.
const vec2 LIVES_PER_LOOP = vec2(850.0, 1400.0);
const float LOOP_SECONDS = 1024.0;
const float MIN_OPACITY = 0.004;

uniform float loopShare;
// Fades all the sprites out with range.
uniform float presence;

// As in spray.vert.
layout(location = 0) out vec2 spriteUv;
layout(location = 1) flat out vec4 light;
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

Particle currentParticle() {
    uint emitter = hash32(uint(gl_VertexID / 6) + 1u);
    vec3 cellRandom = hashUnit3(emitter);
    float lives = floor(mix(LIVES_PER_LOOP.x, LIVES_PER_LOOP.y, cellRandom.x));
    float clock = loopShare * lives + cellRandom.y;
    uint bits = hash32(emitter + uint(mod(floor(clock), lives)));
    return Particle(bits, hashUnit3(bits), hashUnit3(hash32(bits)), fract(clock), fract(clock) * LOOP_SECONDS / lives);
}

// Returns a factor near 1 that makes the spray pulse. A particle keeps its value from launch. `place` shifts the phase.
float pulse(Particle particle, float place) {
    float born = TAU * (loopShare - particle.seconds / LOOP_SECONDS);
    return 1.0 + 0.14 * sin(811.0 * born + 2.0 * place) + 0.14 * sin(1933.0 * born - 7.0 * place);
}

// Returns the eye-relative height of the water at a position, without any hull's own wave.
float waterHeight(vec2 place) {
    const float LEVEL = -1.0;
    vec2 offset = 2.0 * place - surfacePoint(place, warped(place), LEVEL).xz;
    return surfacePoint(offset, warped(offset), LEVEL).y;
}

// Outputs this vertex's corner of a ballistic particle's sprite. `size` is a typical radius.
void emitSprite(Particle particle, vec3 source, vec3 launch, float size, float strength) {
    vec3 velocity = launch - vec3(0.0, GRAVITY * particle.seconds, 0.0);
    vec3 position = source + 0.5 * (launch + velocity) * particle.seconds;
    float range = length(position);
    float radius = size * (0.6 + 0.8 * particle.random.y) * (0.7 + 1.6 * particle.seconds);
    float opacity = presence * strength * smoothstep(0.0, 0.06, particle.age) * (1.0 - square(particle.age))
        * smoothstep(-5.0 * size, -1.5 * size, position.y - source.y) * smoothstep(0.5, 2.5, range);
    vec3 ray = position / range;
    Light here = lightAt(position.xz);
    // Low particles lie in the shadow of the rest.
    float open = mix(0.75, 1.0, saturate((position.y - source.y) / (3.0 * size) + 0.6 * particle.random.z));
#ifdef ACTOR_SHADOWS
    open *= mix(0.2, 1.0, actorShadowAt(position, 3.0));
#endif
    vec3 incident = 1.3 * here.sky + open * here.sun * (0.8 + 0.2 * phase(dot(ray, sunDirection), 0.5)) / PI;
    light = vec4(incident + 0.5 * flashGlow(position, 2000.0, 8000.0), opacity * exp(-nearFog * range));
    rangeRadiusAge = vec3(range, radius, particle.age);
    seed = int(particle.bits);

    spriteUv = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-4);
    vec3 corner = position + radius * (1.35 * spriteUv.x * cross(ray, across) + spriteUv.y * across);
    gl_Position = opacity > MIN_OPACITY ? toClip(corner) : CULLED;
}
