// Spray sprites for one block of sea. Each particle is a function of time, and shows only on a breaking crest.
// variants: SHORE
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/patterns.glsl"
#include "ocean/shoal.glsl"

const int BLOCK = 16;
const float MAX_RANGE = 150.0;
// A particle lives about a second, and a whole number of lives fit the loop.
const vec2 LIVES_PER_LOOP = vec2(750.0, 1300.0);
const float LOOP_SECONDS = 1024.0;
const float MIN_OPACITY = 0.004;

uniform sampler2D displacements0;
uniform sampler2D displacements1;
uniform vec2 blockCorner;
uniform ivec2 blockCell;
uniform float loopShare;
uniform float strength;
uniform vec2 wind;

// From -1 to 1 over the sprite, with x along its velocity.
layout(location = 0) out vec2 spriteUv;
// Its radiance and opacity.
layout(location = 1) flat out vec4 light;
// Range, radius and age.
layout(location = 2) flat out vec3 rangeRadiusAge;
layout(location = 3) flat out int seed;

// Returns the surface point of the water that rests at a position, and in w the fraction of the longest waves that is
// left there.
vec4 surfaceAt(vec2 rest) {
    vec2 offset = rest;
    for (int i = 0; i < 5; i++) {
        offset += rest - warped(offset);
    }
#ifdef SHORE
    vec3 shares = waveShares(bedAt(offset));
#else
    const vec3 shares = vec3(1.0);
#endif
    vec4 moved = shares.x * textureLod(displacements0, tiled(cascadeTiling[0], rest), 0.0)
        + shares.y * textureLod(displacements1, tiled(cascadeTiling[1], rest), 0.0);
    return vec4(vec3(offset.x, -eyeHeight, offset.y) + moved.xyz * vec3(chop, 1.0, chop), shares.x);
}

void main() {
    int sprite = gl_VertexID / 6;
    ivec2 cell = ivec2(sprite, sprite / BLOCK) & (BLOCK - 1);
    uint emitter = hashCell(0, blockCell + cell);
    vec3 cellRandom = hashUnit3(emitter);
    float lives = floor(mix(LIVES_PER_LOOP.x, LIVES_PER_LOOP.y, cellRandom.x));
    float clock = loopShare * lives + cellRandom.y;
    float age = fract(clock);
    uint bits = hash32(emitter + uint(mod(floor(clock), lives)));
    vec3 random = hashUnit3(bits);
    vec3 launchRandom = hashUnit3(hash32(bits));

    vec2 rest = blockCorner + vec2(cell) + random.xy;
    float head = textureLod(foamAmounts, tiled(foamTiling, rest), 0.0).x * foamMask(textureLod(foamPattern, tiled(maskTiling, rest), 1.0));
    vec4 source = surfaceAt(rest);
    head *= square(source.w);
    float seconds = age * LOOP_SECONDS / lives;
    float energy = (0.4 + 0.6 * strength) * (0.6 + 1.1 * launchRandom.y * square(launchRandom.y));
    vec2 carried = wind * (0.1 + 0.1 * launchRandom.x + 0.1 * seconds) + 1.5 * (launchRandom.xz - 0.5);
    vec3 position = source.xyz + seconds * vec3(carried.x, energy * (2.6 - 2.0 * seconds), carried.y);
    vec3 velocity = vec3(carried.x, energy * (2.6 - 4.0 * seconds), carried.y);

    float range = length(position);
    float radius = energy * (0.3 + 0.9 * age);
    float opacity = sqrt(strength) * smoothstep(0.4, 0.9, head) * smoothstep(0.0, 0.12, age) * (1.0 - square(age))
        * smoothstep(2.0, 9.0, range) * fadeOut(0.6 * MAX_RANGE, MAX_RANGE, range);
    vec3 ray = position / range;
    Light here = lightAt(position.xz);
    vec3 incident = 1.5 * here.sky + here.sun * (0.55 + 0.25 * phase(dot(ray, sunDirection), 0.5)) / PI;
    light = vec4(incident + 0.5 * flashGlow(position, 2000.0, 8000.0), opacity * exp(-nearFog * range));
    rangeRadiusAge = vec3(range, radius, age);
    seed = int(bits);

    spriteUv = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-4);
    vec3 corner = position + radius * (1.35 * spriteUv.x * cross(ray, across) + spriteUv.y * across);
    gl_Position = opacity > MIN_OPACITY ? toClip(corner) : CULLED;
}
