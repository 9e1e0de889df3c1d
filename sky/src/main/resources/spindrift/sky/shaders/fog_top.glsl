// The billowing top of a fog bank, as seen from above. It is denser than the fog inside, which gives it an outline.
#include "sky/fog.glsl"
#include "sky/noise.glsl"

const float BILLOW_TEXELS = 512.0;

uniform mat3x2 billowTiling;
uniform mat3x2 wispTiling;
uniform float wispScroll;

// Returns the billows' noise at some multiple of its frequency, filtered over a width in metres.
vec4 billowsAt(vec2 position, float scale, float width) {
    return flatNoise(scale * tiled(billowTiling, position),
        max(log2(scale * width * length(billowTiling[0]) * BILLOW_TEXELS), 1.0));
}

// Returns a point's depth below the broad swells of the top, in a bank of some height.
float belowSwells(vec2 position, float height, float bankHeight, float width) {
    const float SCALE = 0.45, MEAN = 0.95, LOWEST = 0.35, SWELL_HEIGHT = 0.2, BILLOW_HEIGHT = 0.24;
    vec4 billows = billowsAt(position, SCALE, width);
    return bankHeight * max(MEAN + SWELL_HEIGHT * billows.x + BILLOW_HEIGHT * billows.w, LOWEST) - height;
}

// Returns the metres that small billows and wisps add to that depth. They fade out before they would alias.
float smallBillows(vec2 position, float height, float width) {
    const float SCALE = 0.5, HEIGHT_PERIOD = 400.0, BILLOW_DEPTH = 4.5, WISP_DEPTH = 2.5;
    const vec2 FADE_WIDTHS = vec2(8.0, 50.0);
    vec4 noise = volumeNoise(vec3(SCALE * tiled(wispTiling, position), height / HEIGHT_PERIOD - wispScroll).xzy);
    vec4 fine = volumeNoise(vec3(1.5 * tiled(wispTiling, position), height / 160.0 - 2.0 * wispScroll).xzy) * fadeOut(3.0, 14.0, width);
    return (BILLOW_DEPTH * noise.z + WISP_DEPTH * noise.x + 1.5 * fine.z + 1.3 * fine.y) * fadeOut(FADE_WIDTHS.x, FADE_WIDTHS.y, width);
}

struct FogTop {
    // The factor on the bank's density.
    float density;
    // Optical depths straight up, and towards the light.
    float overhead;
    float sunward;
};

FogTop fogTopAt(vec2 position, float height, float bankHeight, vec3 towardsLight, float width) {
    const float DENSITY_GAIN = 5.0, EDGE_DEPTH = 7.0;
    const vec2 SHADOW_RANGES = vec2(12.0, 70.0);
    const vec2 SHADOW_EXTINCTIONS = vec2(0.2, 0.16); // For each metre that the top stands above those two points.
    const float OVERHEAD_EXTINCTION = 0.015, HOLLOW_DEPTH = 0.35;
    float depth = belowSwells(position, height, bankHeight, width) + smallBillows(position, height, width);
    vec3 near = vec3(position.x, height, position.y) + SHADOW_RANGES.x * towardsLight;
    vec3 far = vec3(position.x, height, position.y) + SHADOW_RANGES.y * towardsLight;
    vec2 shading = vec2(belowSwells(near.xz, near.y, bankHeight, width) + smallBillows(near.xz, near.y, width),
        belowSwells(far.xz, far.y, bankHeight, width));
    return FogTop(DENSITY_GAIN * smoothstep(-0.3 * width, EDGE_DEPTH + 0.3 * width, depth),
        OVERHEAD_EXTINCTION * max(depth, 0.0) + HOLLOW_DEPTH * max(1.3 - height / bankHeight, 0.0),
        dot(SHADOW_EXTINCTIONS, max(shading + 2.0, 0.0)));
}
