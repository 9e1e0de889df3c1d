// Spray sprites for one block of sea. Each particle is a function of time, and shows only on a breaking crest.
// variants: SHORE
#include "ocean/patterns.glsl"
#include "ocean/shoal.glsl"
#include "ocean/spray_particle.glsl"

const int BLOCK = 16; // A block's side in metres, with one emitter in each square metre.
const float MAX_RANGE = 150.0;
const vec2 LIVES_PER_LOOP = vec2(750.0, 1300.0); // A particle lives about a second.
const float LAUNCH_SPEED = 2.6, DECELERATION = 4.0; // Upwards, in m/s and m/s², for an energy of 1.
const float WIND_SHARE = 0.1; // Spray drifts at this fraction of the wind at least.
const float SCATTER_SPEED = 1.5; // The range of its random sideways speed, in m/s.
const float BIRTH_RADIUS = 0.26, RADIUS_GROWTH = 0.75; // In metres, for an energy of 1.
const vec2 HEAD_FADE = vec2(0.4, 0.9); // Spray fades in over these amounts of foam,
const vec2 NEAR_FADE = vec2(2.0, 9.0); // over these ranges from the eye,
const float FADE_IN_AGE = 0.12; // and over this fraction of its life.
const float MIST_SHARE = 0.5, MIST_DEPTH = 0.5, JET_DEPTH = 1.3; // Half the sprites are mist, and half torn water.
const float MIST_STRETCH = 2.0, JET_STRETCH = 0.9; // A sprite is lengthened along its flight by this many radii.

uniform sampler2D displacements0;
uniform sampler2D displacements1;
uniform vec2 blockCorner;
uniform ivec2 blockCell;
// How far the domain warp moves the block's centre.
uniform vec2 blockWarp;
uniform float strength;
uniform vec2 wind;

// Returns the surface point of the water that rests at a position, and in w the fraction of the longest waves that is
// left there.
vec4 surfaceAt(vec2 rest) {
    vec2 offset = rest - blockWarp;
    for (int i = 0; i < 2; i++) {
        offset += rest - warped(offset);
    }
#ifdef SHORE
    vec3 shares = waveShares(bedAt(offset));
#else
    const vec3 shares = vec3(1.0);
#endif
    vec4 moved = shares.x * textureLod(displacements0, cascadeUv(0, rest), 0.0)
        + shares.y * textureLod(displacements1, cascadeUv(1, rest), 0.0);
    return vec4(vec3(offset.x, -eyeHeight, offset.y) + moved.xyz * vec3(chop, 1.0, chop), shares.x);
}

void main() {
    int sprite = gl_VertexID / 4;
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
    float energy = (0.4 + 0.6 * strength) * (0.6 + 1.1 * random.y * square(random.y)); // Most particles are slow.
    vec2 carried = wind * (WIND_SHARE + 0.1 * random.x + 0.1 * seconds) + SCATTER_SPEED * (random.xz - 0.5);
    vec3 position = source.xyz
        + seconds * vec3(carried.x, energy * (LAUNCH_SPEED - 0.5 * DECELERATION * seconds), carried.y);
    vec3 velocity = vec3(carried.x, energy * (LAUNCH_SPEED - DECELERATION * seconds), carried.y);

    float range = length(position);
    float opacity = sqrt(strength) * smoothstep(HEAD_FADE.x, HEAD_FADE.y, head) * smoothstep(0.0, FADE_IN_AGE, age)
        * (1.0 - square(age)) * smoothstep(NEAR_FADE.x, NEAR_FADE.y, range) * fadeOut(0.6 * MAX_RANGE, MAX_RANGE, range);
    bool mist = particle.random.z < MIST_SHARE;
    float radius = energy * (BIRTH_RADIUS + RADIUS_GROWTH * age);
    vec3 axis = (mist ? MIST_STRETCH : JET_STRETCH) * radius * normalize(velocity + vec3(0.0, mist ? 0.0 : LAUNCH_SPEED, 0.0));
    Sprite drawn = spraySprite(particle, mist ? WISP_CELLS : JET_CELLS, position, axis, radius,
        opacity * (mist ? MIST_DEPTH : JET_DEPTH * (1.0 - age)));
    emitSprite(drawn, vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), 1.0);
}
