// Spray sprites for one block of sea. Each particle is a function of time, and shows only on a breaking crest.
// variants: SHORE
#include "ocean/patterns.glsl"
#include "ocean/shoal.glsl"
#include "ocean/spray_sprite.glsl"

const int BLOCK = 16;
const float MAX_RANGE = 150.0;
const vec2 LIVES_PER_LOOP = vec2(750.0, 1300.0); // A particle lives about a second.

uniform sampler2D displacements0;
uniform sampler2D displacements1;
uniform vec2 blockCorner;
uniform ivec2 blockCell;
uniform float strength;
uniform vec2 wind;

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
    Particle particle = particleOf(hashCell(0, blockCell + cell), LIVES_PER_LOOP);
    vec3 random = particle.launchRandom;
    float age = particle.age;
    float seconds = particle.seconds;

    vec2 rest = blockCorner + vec2(cell) + particle.random.xy;
    float head = textureLod(foamAmounts, tiled(foamTiling, rest), 0.0).x
        * foamMask(textureLod(foamPattern, tiled(maskTiling, rest), 1.0));
    vec4 source = surfaceAt(rest);
    head *= square(source.w);
    float energy = (0.4 + 0.6 * strength) * (0.6 + 1.1 * random.y * square(random.y));
    vec2 carried = wind * (0.1 + 0.1 * random.x + 0.1 * seconds) + 1.5 * (random.xz - 0.5);
    vec3 position = source.xyz + seconds * vec3(carried.x, energy * (2.6 - 2.0 * seconds), carried.y);
    vec3 velocity = vec3(carried.x, energy * (2.6 - 4.0 * seconds), carried.y);

    float range = length(position);
    float opacity = sqrt(strength) * smoothstep(0.4, 0.9, head) * smoothstep(0.0, 0.12, age) * (1.0 - square(age))
        * smoothstep(2.0, 9.0, range) * fadeOut(0.6 * MAX_RANGE, MAX_RANGE, range);
    vec3 ray = position / range;
    Light light = evaluateLights(mediumReceiver(position, 0.0, 0.5));
    vec3 incident = 1.5 * light.sky + light.local + light.sun * (0.55 + 0.25 * phase(dot(ray, sunDirection), 0.5)) / PI;
    emitSprite(particle, position, velocity, energy * (0.3 + 0.9 * age), incident, opacity);
}
