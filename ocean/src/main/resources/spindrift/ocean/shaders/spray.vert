// One sprite for each throw of spray, in a block of sea. A throw is a function of time, and shows only on a breaker.
// variants: SHORE
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/patterns.glsl"
#include "ocean/shoal.glsl"

const int BLOCK = 16;
const float REACH = 150.0;
// A throw lasts about a second, and a whole number of them fit the loop.
const vec2 THROWS_PER_LOOP = vec2(750.0, 1300.0);
const float LOOP_SECONDS = 1024.0;

uniform sampler2D displacements0;
uniform sampler2D displacements1;
uniform vec2 blockCorner;
uniform ivec2 blockCell;
uniform float loopShare;
uniform float strength;
uniform vec2 wind;

// From -1 to 1 over the sprite, with x along its flight.
layout(location = 0) out vec2 within;
// The light on it, and its opacity.
layout(location = 1) flat out vec4 light;
// Range, radius and age.
layout(location = 2) flat out vec3 form;
layout(location = 3) flat out int seed;

// The surface above the water that rests at a point, and in w the share of the longest waves that is left there.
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
    uint thrower = hashCell(0, blockCell + cell);
    vec3 habit = hashUnit3(thrower);
    float throws = floor(mix(THROWS_PER_LOOP.x, THROWS_PER_LOOP.y, habit.x));
    float clock = loopShare * throws + habit.y;
    float age = fract(clock);
    uint bits = hash32(thrower + uint(mod(floor(clock), throws)));
    vec3 chance = hashUnit3(bits);
    vec3 aim = hashUnit3(hash32(bits));

    vec2 rest = blockCorner + vec2(cell) + chance.xy;
    float head = textureLod(foamAmounts, tiled(foamTiling, rest), 0.0).x * foamMask(textureLod(foamPattern, tiled(maskTiling, rest), 1.0));
    vec4 source = surfaceAt(rest);
    head *= square(source.w);
    float seconds = age * LOOP_SECONDS / throws;
    float vigour = (0.4 + 0.6 * strength) * (0.6 + 1.1 * aim.y * square(aim.y));
    vec2 carried = wind * (0.1 + 0.1 * aim.x + 0.1 * seconds) + 1.5 * (aim.xz - 0.5);
    vec3 position = source.xyz + seconds * vec3(carried.x, vigour * (2.6 - 2.0 * seconds), carried.y);
    vec3 velocity = vec3(carried.x, vigour * (2.6 - 4.0 * seconds), carried.y);

    float range = length(position);
    float radius = vigour * (0.3 + 0.9 * age);
    float opacity = sqrt(strength) * smoothstep(0.4, 0.9, head) * smoothstep(0.0, 0.12, age) * (1.0 - square(age))
        * smoothstep(2.0, 9.0, range) * fadeOut(0.6 * REACH, REACH, range);
    vec3 ray = position / range;
    Light here = lightAt(position.xz);
    vec3 falling = 1.5 * here.sky + here.sun * (0.55 + 0.25 * phase(dot(ray, sunDirection), 0.5)) / PI;
    light = vec4(falling + 0.5 * flashGlow(position, 2000.0, 8000.0), opacity * exp(-nearFog * range));
    form = vec3(range, radius, age);
    seed = int(bits);

    within = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-4);
    vec3 corner = position + radius * (1.35 * within.x * cross(ray, across) + within.y * across);
    gl_Position = opacity > 0.004 ? toClip(corner) : vec4(2.0, 2.0, 0.5, 1.0);
}
