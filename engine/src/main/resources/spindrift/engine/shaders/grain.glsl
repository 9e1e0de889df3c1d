// Film grain on a lattice that is fixed to the picture. A pixel averages the grains that it covers,
// so a small picture has the grain of a large one that was shrunk.
// variants: GRAIN
#include "engine/common.glsl"
#include "engine/hash.glsl"

// The signal's standard deviation at middle grey and an amount of 1, where grains are far larger than pixels.
const float GRAIN_DEVIATION = 0.055;
// Past this many grains across a pixel, fewer stand in for them.
const float MOST_GRAINS = 12.0;
// Two lattices, turned from the rows and from each other, leave no grid to be seen.
const vec2 GRAIN_TURNS[2] = vec2[](vec2(0.9563, 0.2924), vec2(0.4695, 0.8829));

uniform float grainAmount;
uniform float grainsPerPixel;
uniform int grainSeed;

// The grains under a square, with unit variance wherever that lies on the lattice.
float grainsUnder(int seed, vec2 middle, float width) {
    vec2 low = middle - 0.5 * width;
    vec2 high = low + width;
    ivec2 first = ivec2(floor(low));
    ivec2 last = ivec2(floor(high));
    float sum = 0.0;
    float squares = 0.0;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            vec2 overlap = min(high, vec2(x, y) + 1.0) - max(low, vec2(x, y));
            float weight = overlap.x * overlap.y;
            sum += weight * (hashUnit(hashCell(seed, ivec2(x, y))) - 0.5);
            squares += square(weight);
        }
    }
    return sum * inversesqrt(squares / 12.0);
}

// `point` is in pixels from the picture's middle.
vec3 grained(vec3 signal, vec2 point) {
#ifdef GRAIN
    float width = min(length(vec2(1.0, grainsPerPixel)), MOST_GRAINS);
    float noise = 0.0;
    for (int layer = 0; layer < 2; layer++) {
        int seed = int(hash32(uint(grainSeed) + uint(layer)));
        noise += sqrt(0.5) * grainsUnder(seed, complexProduct(point * grainsPerPixel, GRAIN_TURNS[layer]), width);
    }
    // What a pixel's area leaves of smooth noise whose grains are about a step and a half wide.
    float left = inversesqrt(1.0 + square(grainsPerPixel / 1.5));
    // Like film, it is strongest in the middle tones, and leaves black and white clean.
    float level = saturate(luminance(signal));
    signal += GRAIN_DEVIATION * grainAmount * left * 2.0 * sqrt(level * (1.0 - level)) * noise;
#endif
    return signal;
}
