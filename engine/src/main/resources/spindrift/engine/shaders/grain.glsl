// Film grain on a lattice that is fixed to the image. A pixel averages the grains that it covers, so a small image has
// the grain of a large one that was scaled down.
// variants: GRAIN
#include "engine/common.glsl"
#include "engine/hash.glsl"

// The signal's standard deviation at middle grey and an amount of 1, where grains are far larger than pixels.
const float GRAIN_DEVIATION = 0.055;
const float MAX_GRAINS = 12.0; // The most grains sampled across one pixel.
const float GRAIN_WIDTH = 1.5; // In lattice steps.
// The rotations of the two lattices, as cosine and sine. They hide the grid.
const vec2 GRAIN_ROTATIONS[2] = vec2[](vec2(0.9563, 0.2924), vec2(0.4695, 0.8829));

uniform float grainAmount;
uniform float grainsPerPixel;
uniform int grainSeed;

// Returns the area-weighted sum of the grains under a square, with unit variance wherever the square lies.
float grainsUnder(int seed, vec2 centre, float width) {
    vec2 low = centre - 0.5 * width;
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
    return sum * inversesqrt(squares / 12.0); // A uniform random number has a variance of 1/12.
}

// Adds grain. `point` is in pixels from the image's centre.
vec3 applyGrain(vec3 signal, vec2 point) {
#ifdef GRAIN
    float width = min(length(vec2(1.0, grainsPerPixel)), MAX_GRAINS);
    float noise = 0.0;
    for (int layer = 0; layer < 2; layer++) {
        int seed = int(hash32(uint(grainSeed) + uint(layer)));
        noise += sqrt(0.5) * grainsUnder(seed, complexProduct(point * grainsPerPixel, GRAIN_ROTATIONS[layer]), width);
    }
    // Averaging over a pixel attenuates smooth noise.
    float attenuation = inversesqrt(1.0 + square(grainsPerPixel / GRAIN_WIDTH));
    // As on film, grain is strongest in the midtones, and leaves black and white clean.
    float level = saturate(luminance(signal));
    signal += GRAIN_DEVIATION * grainAmount * attenuation * 2.0 * sqrt(level * (1.0 - level)) * noise;
#endif
    return signal;
}
