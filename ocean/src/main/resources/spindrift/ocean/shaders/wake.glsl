// Reads the combined effect of all wakes on one pixel of sea. WakeRenderer.java draws the layer.
#include "ocean/foam.glsl"

// What the bubbles of a propeller's wash add to the water's colour.
const vec3 AERATED_COLOUR = vec3(0.022, 0.1, 0.105);
const vec2 SPILLING_COMPRESSION = vec2(0.3, 0.75); // The steepest crests spill between these compressions,
const vec3 SPILLING_AGES = vec3(0.55, 0.5, 0.0); // and then make these heads, wash and residue.

uniform sampler2D wakeWaves;
uniform sampler2D wakeFoam;

struct Wake {
    vec2 slope;
    // The horizontal compression of its waves, which is greatest at crests.
    float compression;
    // Heads, wash and residue, to combine with those of whitecaps.
    vec3 ages;
    // From 0 to 1: how far turbulence has flattened the short waves.
    float slick;
    vec3 colour;
};

Wake wakeAt(SeaPixel pixel, FoamPatterns patterns) {
    vec4 waves = texelFetch(wakeWaves, pixel.texel, 0);
    vec3 amounts = min(texelFetch(wakeFoam, pixel.texel, 0).xyz, 1.0);
    // Boils are the bumps of turbulent water, as a slope.
    vec2 boils = 0.5 * (patterns.broad.zw - 0.5) + 0.45 * (patterns.fine.zy - 0.5);
    Wake wake;
    wake.slope = waves.xy + boils * max(amounts.x, 0.6 * amounts.y);
    wake.compression = waves.z;
    float spilling = smoothstep(SPILLING_COMPRESSION.x, SPILLING_COMPRESSION.y, waves.z);
    wake.ages = max(amounts, spilling * SPILLING_AGES);
    wake.slick = smoothstep(0.0, 0.5, amounts.z);
    float bubbleDensity = 0.08 + 0.8 * amounts.y + 0.6 * amounts.x;
    float billowNoise = 0.55 + 0.9 * patterns.broad.y;
    wake.colour = AERATED_COLOUR * amounts.z * bubbleDensity * billowNoise;
    return wake;
}

// Returns the factor on each cascade's slope. Short waves die in a slick, and bunch on the wake's crests.
vec3 wakeShares(Wake wake) {
    const vec3 SLICK_LOSSES = vec3(0.0, 0.3, 0.6), CREST_GAINS = vec3(0.0, 1.0, 2.0);
    const float MAX_BUNCHING = 0.3;
    return (1.0 - wake.slick * SLICK_LOSSES) * (1.0 + clamp(wake.compression, -MAX_BUNCHING, MAX_BUNCHING) * CREST_GAINS);
}

// Returns extra opacity for a distant trail, whose pattern is filtered flat, and which would otherwise end too soon.
float trailOpacity(Wake wake, SeaPixel pixel, FoamPatterns patterns) {
    const float MAX_OPACITY = 0.3;
    const vec2 DISTANT_LEVELS = vec2(-3.0, 0.0); // It fades in between these filter levels.
    float web = saturate(2.4 * patterns.web - 0.5);
    return MAX_OPACITY * wake.ages.y * smoothstep(DISTANT_LEVELS.x, DISTANT_LEVELS.y, pixel.level) * web;
}

// Adds the wake to `below`, the upwelling light. Crests are thin, and transmit more.
vec3 wakeUpwelling(Wake wake, vec3 below, vec3 daylight) {
    const float CREST_GAIN = 1.8, TROUGH_GAIN = 1.1;
    const float MIN_THINNING = -0.3, MAX_THINNING = 0.7;
    float gain = wake.compression > 0.0 ? CREST_GAIN : TROUGH_GAIN;
    float thinning = clamp(wake.compression * gain, MIN_THINNING, MAX_THINNING);
    return below * (1.0 + thinning) + (wake.colour + 0.6 * crestColour * square(max(thinning, 0.0))) * daylight;
}
