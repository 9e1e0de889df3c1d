// Samples the caustics: the light that waves focus beneath them. Set by Caustics.java.
#include "engine/common.glsl"

const float MAX_CAUSTIC = 8.0; // The light that a texel of 1 stands for, as a multiple of the mean.
const float CAUSTIC_TEXELS = 512.0;
const vec2 BROAD_CAUSTIC_DEPTHS = vec2(1.5, 10.0); // The broad pattern takes over between these depths.

uniform sampler2D caustics;
// A fine pattern for the shallows, and a broad one for deeper water and for light shafts.
uniform mat3x2 causticTiling[2];
uniform mat3x2 causticBends;
// 0 under a flat sea.
uniform float causticStrength;

// Returns the light that entered at an eye-relative position, less its mean of 1. `level` is log2 of the filter's
// width.
float causticPattern(int pattern, vec2 entry, float level) {
    float texelsPerMetre = CAUSTIC_TEXELS * length(causticTiling[pattern][0]);
    return MAX_CAUSTIC * textureLod(caustics, tiled(causticTiling[pattern], entry), snappedLevel(level + log2(texelsPerMetre), 0.5)).x - 1.0;
}

// Returns the factor on the seabed's light. Short waves focus first, and blur with depth as longer ones take over.
float causticGain(vec2 entry, float depth, float level, float sunShare) {
    const float BROAD_WARP = 2.5, FINE_WARP = 1.1; // In metres.
    const float ONSET_DEPTH = 0.9; // Caustics fade in down to this depth.
    const float MIN_BROAD_LEVEL = -3.3; // log2 of the broad pattern's narrowest filter, in metres.
    const float FINE_BLUR = 0.018, BLUR_PER_DEPTH = 0.003; // The fine pattern's narrowest filter, in metres.
    const vec2 FINE_CONTRAST = vec2(0.55, 0.25), BROAD_CONTRAST = vec2(0.1, 0.3); // In shallow water, and in deep.
    // Two slow sines warp the fine pattern and fade it in patches, which hides its tiling.
    vec2 slow = sin(TAU * tiled(causticBends, entry));
    float broad = causticPattern(1, entry + BROAD_WARP * slow.yx, max(level, MIN_BROAD_LEVEL));
    float fine = causticPattern(0, entry + FINE_WARP * slow.yx + 0.5 * slow.x * slow.y,
        max(level, log2(BLUR_PER_DEPTH * depth + FINE_BLUR)));
    float deep = smoothstep(BROAD_CAUSTIC_DEPTHS.x, BROAD_CAUSTIC_DEPTHS.y, depth);
    float pattern = mix(FINE_CONTRAST.x, FINE_CONTRAST.y, deep) * (1.0 + 0.4 * slow.x * slow.y) * fine
        + mix(BROAD_CONTRAST.x, BROAD_CONTRAST.y, deep) * broad;
    return 1.0 + causticStrength * sunShare * smoothstep(0.0, ONSET_DEPTH, depth) * pattern;
}
