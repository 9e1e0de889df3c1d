// The net of light that waves focus under them. Caustics.java fills it.
#include "engine/common.glsl"

const float BRIGHTEST_CAUSTIC = 8.0;
const float CAUSTIC_TEXELS = 512.0;

uniform sampler2D caustics;
// A fine net for the shallows, and a broad one for deeper water and for shafts.
uniform mat3x2 causticTiling[2];
uniform mat3x2 causticBends;
// 0 under a flat sea.
uniform float causticStrength;

// The light that entered at a position from the eye, less its mean of 1. `level` is log2 of a filter's width.
float causticNet(int net, vec2 entry, float level) {
    float texelsPerMetre = CAUSTIC_TEXELS * length(causticTiling[net][0]);
    return BRIGHTEST_CAUSTIC * textureLod(caustics, tiled(causticTiling[net], entry), level + log2(texelsPerMetre)).x - 1.0;
}

// What multiplies the light on a bed. Short waves focus first, and blur as longer ones take over.
float causticGain(vec2 entry, float depth, float level, float sunShare) {
    // Two slow sines bend the fine net and fade it in patches, so that its tile does not show.
    vec2 slow = sin(TAU * tiled(causticBends, entry));
    float broad = causticNet(1, entry + 2.5 * slow.yx, max(level, -3.3));
    float fine = causticNet(0, entry + 1.1 * slow.yx + 0.5 * slow.x * slow.y, max(level, log2(0.003 * depth + 0.018)));
    float deep = smoothstep(1.5, 10.0, depth);
    float net = mix(0.55, 0.25, deep) * (1.0 + 0.4 * slow.x * slow.y) * fine + mix(0.1, 0.3, deep) * broad;
    return 1.0 + causticStrength * sunShare * smoothstep(0.0, 0.9, depth) * net;
}
