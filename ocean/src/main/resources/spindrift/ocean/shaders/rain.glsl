// Rain on the water: a ring from each drop, which becomes roughness with distance.
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/slopes.glsl"

const int RING_LAYERS = 3;
// Each layer repeats after this many cells, and its drops after this many cycles.
const int RING_CELLS = 64;
const float FALLS_PER_LOOP = 256.0;
const float RING_SLOPE = 0.55; // Scales the slope of a new ring.
// The slope variance of the heaviest rain, where its rings are too small to see.
const float RAIN_VARIANCE = 0.012;
const float RING_RADIUS = 0.34; // A ring's final radius and its width, in cells.
const float RING_WIDTH = 0.075;

uniform mat3x2 ringTiling[RING_LAYERS];
uniform float ringLoopShare;

// Returns the slope of one layer's ring (xy), and its splash (z). Each cell has one drop at a time.
vec3 ringAt(int layer, SeaPixel pixel) {
    const float JITTER = 0.3, SPLASH_RADIUS = 0.016; // In cells.
    const float RADIANS_PER_WIDTH = 5.0; // The wavenumber of the ripples in a ring.
    const vec2 RING_FADE = vec2(0.04, 0.13), SPLASH_FADE = vec2(0.2, 0.4); // Each fades between these footprints, in cells.
    const vec2 CELL_EDGE = vec2(0.33, 0.35); // A ring is cut off over these radii, so that it stays in its cell.
    const vec2 SPLASH_AGES = vec2(0.02, 0.1); // A splash fades out over these fractions of its cycle.
    mat3x2 tiling = ringTiling[layer];
    float cellsPerMetre = length(tiling[0]) * float(RING_CELLS);
    vec2 place = tiled(tiling, pixel.rest) * float(RING_CELLS);
    uint cellRandom = hashCell(layer, ivec2(floor(place)) & (RING_CELLS - 1));
    float clock = ringLoopShare * FALLS_PER_LOOP + hashUnit(cellRandom);
    float age = fract(clock);
    vec3 random = hashUnit3(hash32(cellRandom + uint(mod(floor(clock), FALLS_PER_LOOP))));

    vec2 offset = fract(place) - 0.5 - JITTER * (random.xy - 0.5);
    float radius = length(offset) + 1e-4;
    float behind = (RING_RADIUS * sqrt(age) - radius) / RING_WIDTH;
    float footprint = exp2(pixel.level) * cellsPerMetre;
    float present = saturate(8.0 * (sqrt(rain) - random.z));
    float envelope = exp(-square(behind - 0.6) * 1.6);
    float slope = sin(RADIANS_PER_WIDTH * behind) * envelope * square(1.0 - age) * fadeOut(CELL_EDGE.x, CELL_EDGE.y, radius);
    float blurDimming = square(1.0 + 14.0 * footprint);
    float splash = exp(-square(radius / (SPLASH_RADIUS + 0.5 * footprint))) * fadeOut(SPLASH_AGES.x, SPLASH_AGES.y, age)
        / blurDimming;
    vec2 outwards = offset * mat2(tiling) / (radius * length(tiling[0]));
    return present * vec3(outwards * slope * fadeOut(RING_FADE.x, RING_FADE.y, footprint),
        splash * fadeOut(SPLASH_FADE.x, SPLASH_FADE.y, footprint));
}

// Adds rain to the slopes, and returns the fraction of the pixel that splashes cover.
float addRain(SeaPixel pixel, inout Slopes slopes) {
    const vec2 UNRESOLVED_LEVELS = vec2(-5.5, -3.0); // Rings become roughness between these filter levels.
    const float NEAR_VARIANCE_SHARE = 0.08; // The roughness that is left where rings are resolved.
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < RING_LAYERS; layer++) {
        sum += ringAt(layer, pixel);
    }
    slopes.mean += RING_SLOPE * sum.xy;
    slopes.variance += RAIN_VARIANCE * rain
        * mix(NEAR_VARIANCE_SHARE, 1.0, smoothstep(UNRESOLVED_LEVELS.x, UNRESOLVED_LEVELS.y, pixel.level));
    return saturate(1.5 * sum.z);
}
