// The water's slope under a pixel. What the filter removes is returned as roughness (Bruneton, Neyret and Holzschuch,
// "Real-time Realistic Ocean Lighting", 2010).
#include "ocean/mip_atlas.glsl"
#include "ocean/patterns.glsl"
#include "ocean/pixel.glsl"

const int RIPPLE_LAYERS = 4;
// Each layer's weight in the ripples' slope. Their squares sum to 1.
const float RIPPLE_SHARES[RIPPLE_LAYERS] = float[](0.56, 0.55, 0.51, 0.35);
const float RIPPLE_SIDES[RIPPLE_LAYERS] = float[](4.3, 2.9, 1.37, 0.59); // As in SeaPatterns.java.
const float MIN_STRETCH = 0.45;

// These four are atlases.
uniform sampler2D slopes0;
uniform sampler2D slopes1;
uniform sampler2D slopes2;
uniform sampler2D ripples;
// Each layer's unit direction (xy), and the texture coordinates at the eye (zw).
uniform vec4 ripplePlaces[RIPPLE_LAYERS];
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

// Samples a cascade's slopes as twoTaps does.
vec4 cascadeSlopes(sampler2D atlas, int cascade, SeaPixel pixel) {
    vec2 uv = cascadeUv(cascade, pixel.rest);
    float level = pixel.level - CASCADE_LEVELS[cascade] + 1.0;
#ifdef SHARED_FILTER
    return atlasLod(atlas, uv, level - levelSwitch(0.5));
#else
    vec2 offset = pixel.tapOffset / CASCADE_SIDES[cascade];
    return 0.5 * (atlasLod(atlas, uv + offset, level - 0.25) + atlasLod(atlas, uv - offset, level - 0.75));
#endif
}

// Returns the ripples' mean slope and unresolved variance, for a total variance of 1.
vec3 rippleSlopes(SeaPixel pixel) {
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < RIPPLE_LAYERS; layer++) {
        vec4 place = ripplePlaces[layer];
        vec2 uv = complexProduct(pixel.rest, place.xy * vec2(1.0, -1.0)) / RIPPLE_SIDES[layer] + place.zw;
        const float MIP_BIAS = 0.85; // One tap must cover what the cascades have two for.
        float level = pixel.level + MIP_BIAS + log2(CASCADE_TEXELS / RIPPLE_SIDES[layer]);
        vec4 filtered = atlasLod(ripples, uv, level + 1.0 - levelSwitch(0.375));
        float share = RIPPLE_SHARES[layer];
        sum += share * vec3(complexProduct(filtered.xy, place.xy), share * unresolvedVariance(filtered));
    }
    return sum;
}

// `gust` runs from 0 to 1, and roughens the water in patches.
float gustGainAt(float gust) {
    return gustiness * (2.0 * gust - 1.0);
}

// Returns the ripples' RMS slope in open water.
float rippleGainAt(float gust, vec3 compression) {
    const float CREST_GAIN = 1.6, MIN_GAIN = 0.4, MAX_GAIN = 1.8; // Ripples are steeper on crests than in troughs.
    float crestGain = clamp(1.0 + CREST_GAIN * (compression.x + compression.y), MIN_GAIN, MAX_GAIN);
    return sqrt(rippleVariance) * (1.0 + gustGainAt(gust)) * crestGain;
}

// Returns the slopes of the cascades alone. `shares` scales each.
Slopes waveSlopes(SeaPixel pixel, float gust, vec3 shares) {
    const float GUST_ON_SMALL_WAVES = 0.6; // A gust's effect on the smallest cascade, relative to that on ripples.
    const float STEEPENING = 0.8; // The fraction of the horizontal compression that steepens the slope.
    vec4 large = damped(cascadeSlopes(slopes0, 0, pixel), shares.x);
    vec4 middle = damped(cascadeSlopes(slopes1, 1, pixel), shares.y);
    vec4 small = damped(cascadeSlopes(slopes2, 2, pixel), shares.z);
    float smallGain = 1.0 + GUST_ON_SMALL_WAVES * gustGainAt(gust);

    Slopes slopes;
    slopes.compression = vec3(large.w, middle.w, small.w);
    // Compressed water is steeper. The lower bound keeps a folding crest finite.
    float stretch = max(1.0 - STEEPENING * chop * (large.w + middle.w + small.w), MIN_STRETCH);
    slopes.waves = (large.xy + middle.xy + small.xy * smallGain) / stretch;
    slopes.mean = slopes.waves;
    slopes.variance = 0.5 * (unresolvedVariance(large) + unresolvedVariance(middle)
        + unresolvedVariance(small) * square(smallGain));
    return slopes;
}

// Returns the slopes of waves and ripples. `wash` runs from 0 to 1, and calms the ripples.
Slopes seaSlopes(SeaPixel pixel, float gust, float wash, vec3 shares) {
    Slopes slopes = waveSlopes(pixel, gust, shares);
    float shoreDamping = 0.25 + 0.75 * shares.y;
    float rippleGain = rippleGainAt(gust, slopes.compression) * (1.0 - 0.5 * wash) * shoreDamping;
    vec3 ripple = rippleSlopes(pixel) * rippleGain;
    slopes.mean += ripple.xy;
    slopes.variance += 0.5 * ripple.z * rippleGain;
    return slopes;
}

vec3 normalOf(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
