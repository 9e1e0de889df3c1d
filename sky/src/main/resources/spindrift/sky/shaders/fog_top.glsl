// The billowing top of a fog bank, seen from above at night. The light is then too even to give soft fog any form, so
// the top is made denser and shades itself more.
#include "sky/fog.glsl"
#include "sky/noise.glsl"

const float BILLOW_TEXELS = 512.0;

uniform mat3x2 billowTiling;
uniform mat3x2 wispTiling;
uniform float wispScroll;

struct FogPoint {
    // Extinction per metre.
    float density;
    // Optical depths straight up, and towards the sun.
    float overhead;
    float sunward;
};

// Returns the billows' noise at some multiple of its frequency, filtered over a width in metres.
vec4 billowsAt(vec2 position, float frequency, float width) {
    return flatNoise(frequency * tiled(billowTiling, position),
        max(log2(frequency * width * length(billowTiling[0]) * BILLOW_TEXELS), 1.0));
}

// The next two take a point whose y is its height above the sea.

// Returns a point's depth below the broad swells of the top, in a bank of some height.
float belowSwells(vec3 point, float bankHeight, float width) {
    const float FREQUENCY = 0.45;
    const float MEAN = 0.95, LOWEST = 0.35, SWELLS = 0.2, BILLOWS = 0.24; // In heights of the bank.
    vec4 noise = billowsAt(point.xz, FREQUENCY, width);
    return bankHeight * max(MEAN + SWELLS * noise.x + BILLOWS * noise.w, LOWEST) - point.y;
}

// Returns what two octaves of small billows and wisps add to that depth. Each fades out before it would alias.
float smallBillows(vec3 point, float width) {
    const vec2 FREQUENCIES = vec2(0.5, 1.5), HEIGHT_PERIODS = vec2(400.0, 160.0);
    const vec2 COARSE_DEPTHS = vec2(4.5, 2.5), FINE_DEPTHS = vec2(1.7, 1.6); // Of billows, and of wisps.
    const vec2 COARSE_WIDTHS = vec2(8.0, 50.0), FINE_WIDTHS = vec2(3.0, 14.0);
    vec2 uv = tiled(wispTiling, point.xz);
    vec4 coarse = volumeNoise(vec3(FREQUENCIES.x * uv, point.y / HEIGHT_PERIODS.x - wispScroll).xzy);
    vec4 fine = volumeNoise(vec3(FREQUENCIES.y * uv, point.y / HEIGHT_PERIODS.y - 2.0 * wispScroll).xzy);
    return dot(COARSE_DEPTHS, coarse.zx) * fadeOut(COARSE_WIDTHS.x, COARSE_WIDTHS.y, width)
        + dot(FINE_DEPTHS, fine.zy) * fadeOut(FINE_WIDTHS.x, FINE_WIDTHS.y, width);
}

// Returns the fog at a point near the top. Its density is relative to the bank's own.
FogPoint fogTopAt(vec3 point, float bankHeight, vec3 towardsLight, float width) {
    const float DENSITY = 5.0, EDGE_DEPTH = 6.0, EDGE_PER_WIDTH = 0.3; // The density is full this far below the top.
    const vec2 SHADOW_RANGES = vec2(12.0, 70.0), SHADOW_BIAS = vec2(2.0); // Two points towards the light.
    const vec2 SHADOW_EXTINCTIONS = vec2(0.2, 0.16); // For each metre that the top stands above each.
    const float OVERHEAD_EXTINCTION = 0.015;
    const float OPEN_RISE = 1.3, HOLLOW_EXTINCTION = 0.35; // Below this many heights of the bank, less sky is in view.
    float depth = belowSwells(point, bankHeight, width) + smallBillows(point, width);
    vec3 near = point + SHADOW_RANGES.x * towardsLight;
    vec2 shading = vec2(belowSwells(near, bankHeight, width) + smallBillows(near, width),
        belowSwells(point + SHADOW_RANGES.y * towardsLight, bankHeight, width));
    return FogPoint(DENSITY * smoothstep(-EDGE_PER_WIDTH * width, EDGE_DEPTH + EDGE_PER_WIDTH * width, depth),
        OVERHEAD_EXTINCTION * max(depth, 0.0) + HOLLOW_EXTINCTION * max(OPEN_RISE - point.y / bankHeight, 0.0),
        dot(SHADOW_EXTINCTIONS, max(shading + SHADOW_BIAS, 0.0)));
}
