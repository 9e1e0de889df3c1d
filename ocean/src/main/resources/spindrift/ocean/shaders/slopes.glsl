// The water's slope under a pixel. What the filter removes is returned as roughness (Bruneton, Neyret and Holzschuch,
// "Real-time Realistic Ocean Lighting", 2010).
#include "ocean/patterns.glsl"
#include "ocean/pixel.glsl"

const int RIPPLE_LAYERS = 4;
// Each layer's weight in the ripples' slope. Their squares sum to 1.
const float RIPPLE_SHARES[RIPPLE_LAYERS] = float[](0.56, 0.55, 0.51, 0.35);
const float MIN_STRETCH = 0.45;

uniform sampler2D slopes0;
uniform sampler2D slopes1;
uniform sampler2D slopes2;
uniform sampler2D ripples;
uniform mat3x2 rippleTiling[RIPPLE_LAYERS];
uniform vec3 slopeVariances;
uniform float rippleVariance;
uniform float gustiness;

struct Slopes {
    vec2 mean;
    // The slope without ripples.
    vec2 waves;
    // The variance of the slopes within the pixel, along each axis.
    float variance;
    // Each cascade's horizontal compression, which is greatest at crests.
    vec3 compression;
};

float unresolvedVariance(vec4 filtered) {
    return max(filtered.z - dot(filtered.xy, filtered.xy), 0.0);
}

vec4 damped(vec4 filtered, float share) {
    return filtered * vec4(share, share, square(share), share);
}

// Returns the ripples' mean slope and unresolved variance, for a total variance of 1.
vec3 rippleSlopes(SeaPixel pixel) {
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < RIPPLE_LAYERS; layer++) {
        mat3x2 tiling = rippleTiling[layer];
        float tilesPerMetre = length(tiling[0]);
        const float MIP_BIAS = 0.85; // One tap must cover what the cascades have two for.
        float level = pixel.level + MIP_BIAS + log2(tilesPerMetre * CASCADE_TEXELS);
        vec4 filtered = textureLod(ripples, tiled(tiling, pixel.rest), snappedLevel(level, 0.375));
        float share = RIPPLE_SHARES[layer];
        sum += share * vec3(filtered.xy * mat2(tiling) / tilesPerMetre, share * unresolvedVariance(filtered));
    }
    return sum;
}

// Returns the slopes of waves and ripples. `gust` and `wash` run from 0 to 1: gusts roughen the water in patches, and
// foam calms it. `shares` scales each cascade.
Slopes seaSlopes(SeaPixel pixel, float gust, float wash, vec3 shares) {
    const float GUST_ON_SMALL_WAVES = 0.6; // A gust's effect on the smallest cascade, relative to that on ripples.
    const float CREST_GAIN = 1.6, MIN_GAIN = 0.4, MAX_GAIN = 1.8; // Ripples are steeper on crests than in troughs.
    const float STEEPENING = 0.8; // The fraction of the horizontal compression that steepens the slope.
    vec4 large = damped(twoTaps(slopes0, cascadeTiling[0], pixel.rest, pixel, CASCADE_LEVELS.x), shares.x);
    vec4 middle = damped(twoTaps(slopes1, cascadeTiling[1], pixel.rest, pixel, CASCADE_LEVELS.y), shares.y);
    vec4 small = damped(twoTaps(slopes2, cascadeTiling[2], pixel.rest, pixel, CASCADE_LEVELS.z), shares.z);
    float gustGain = gustiness * (2.0 * gust - 1.0);
    float smallGain = 1.0 + GUST_ON_SMALL_WAVES * gustGain;
    float crestGain = clamp(1.0 + CREST_GAIN * (large.w + middle.w), MIN_GAIN, MAX_GAIN);
    float shoreDamping = 0.25 + 0.75 * shares.y;
    float rippleGain = sqrt(rippleVariance) * (1.0 + gustGain) * crestGain * (1.0 - 0.5 * wash) * shoreDamping;
    vec3 ripple = rippleSlopes(pixel) * rippleGain;

    Slopes slopes;
    slopes.compression = vec3(large.w, middle.w, small.w);
    // Compressed water is steeper. The lower bound keeps a folding crest finite.
    float stretch = max(1.0 - STEEPENING * chop * (large.w + middle.w + small.w), MIN_STRETCH);
    slopes.waves = (large.xy + middle.xy + small.xy * smallGain) / stretch;
    slopes.mean = slopes.waves + ripple.xy;
    slopes.variance = 0.5 * (unresolvedVariance(large) + unresolvedVariance(middle)
        + unresolvedVariance(small) * square(smallGain) + ripple.z * rippleGain);
    return slopes;
}

vec3 normalOf(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
