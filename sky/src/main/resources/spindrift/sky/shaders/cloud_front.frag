// Composites the front cloud layer over the surfaces. It is drawn twice: under the fog and rain for rays that rise,
// which meet those first, and over them for rays that fall.
#include "engine/view.glsl"

// A surface is clear of the layer's clouds at the first of these fractions of their range, and behind them at the second.
const vec2 BEHIND_RANGES = vec2(0.85, 0.97);
// The second draw takes over between these sines of the angle below the horizon.
const vec2 FALLING_SINES = vec2(0.0, 0.02);

uniform sampler2D clouds;
uniform sampler2D cloudRanges;
uniform sampler2D depth;
uniform float horizonSine;
// 0 in the first draw, and 1 in the second.
uniform float second;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

void main() {
    vec3 ray = rayAt(screenUv);
    float range = NEAR / max(texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r * dot(ray, viewForward), 1e-9);
    vec4 layer = textureLod(clouds, screenUv, 0.0);
    float cloudRange = 1000.0 * textureLod(cloudRanges, screenUv, 0.0).r / max(layer.a, 1e-4);
    layer *= smoothstep(BEHIND_RANGES.x, BEHIND_RANGES.y, range / max(cloudRange, 1.0));
    // The two draws together are as opaque as one.
    float falling = smoothstep(FALLING_SINES.x, FALLING_SINES.y, horizonSine - ray.y);
    cloud = layer * mix((1.0 - falling) / max(1.0 - falling * layer.a, 1e-4), falling, second);
}
