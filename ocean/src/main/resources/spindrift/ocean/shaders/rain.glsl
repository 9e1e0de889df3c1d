// What rain does to the water: rings from each drop, which become a matt finish with range.
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/slopes.glsl"

const int RING_LAYERS = 3;
// Each layer repeats after this many cells, and its drops after this many falls.
const int RING_CELLS = 64;
const float FALLS_PER_LOOP = 256.0;
const float RING_SLOPE = 0.55;
// The slope variance of the heaviest rain, where its rings are too small to see.
const float RAIN_VARIANCE = 0.012;

uniform mat3x2 ringTiling[RING_LAYERS];
uniform float ringLoopShare;

// In xy, the slope of one layer's ring; in z, its splash. Each cell has one drop at a time.
vec3 ringAt(int layer, SeaPixel pixel) {
    mat3x2 tiling = ringTiling[layer];
    float cellsPerMetre = length(tiling[0]) * float(RING_CELLS);
    vec2 place = tiled(tiling, pixel.rest) * float(RING_CELLS);
    uint habit = hashCell(layer, ivec2(floor(place)) & (RING_CELLS - 1));
    float clock = ringLoopShare * FALLS_PER_LOOP + hashUnit(habit);
    float age = fract(clock);
    vec3 chance = hashUnit3(hash32(habit + uint(mod(floor(clock), FALLS_PER_LOOP))));

    vec2 offset = fract(place) - 0.5 - 0.3 * (chance.xy - 0.5);
    float radius = length(offset) + 1e-4;
    float behind = (0.34 * sqrt(age) - radius) / 0.075;
    float footprint = exp2(pixel.level) * cellsPerMetre;
    float present = saturate(8.0 * (sqrt(rain) - chance.z));
    float slope = sin(5.0 * behind) * exp(-square(behind - 0.6) * 1.6) * square(1.0 - age) * fadeOut(0.33, 0.35, radius);
    float splash = exp(-square(radius / (0.016 + 0.5 * footprint))) * fadeOut(0.02, 0.1, age) / square(1.0 + 14.0 * footprint);
    vec2 outwards = offset * mat2(tiling) / (radius * length(tiling[0]));
    return present * vec3(outwards * slope * fadeOut(0.04, 0.13, footprint), splash * fadeOut(0.2, 0.4, footprint));
}

// Roughens the slopes, and gives the share of the pixel that is white with splashes.
float addRain(SeaPixel pixel, inout Slopes slopes) {
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < RING_LAYERS; layer++) {
        sum += ringAt(layer, pixel);
    }
    slopes.mean += RING_SLOPE * sum.xy;
    slopes.variance += RAIN_VARIANCE * rain * mix(0.08, 1.0, smoothstep(-5.5, -3.0, pixel.level));
    return saturate(1.5 * sum.z);
}
