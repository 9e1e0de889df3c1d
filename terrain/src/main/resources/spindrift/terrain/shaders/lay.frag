// Lays the lit solids over the picture with their haze, at their own depth.
#include "engine/haze.glsl"

// Land has faded out by this range, so that none appears at once.
const vec2 LAST_RANGES = vec2(26000.0, 40000.0);

uniform sampler2D solids;
uniform sampler2D solidRanges;
uniform sampler2D solidDepths;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 ray = rayAt(screenUv);
    float range = texelFetch(solidRanges, pixel, 0).r;
    float height = eyeHeight + ray.y * range + earthDrop(ray.xz * range);
    vec3 passed = hazeTransmittance(range, height) * fadeOut(LAST_RANGES.x, LAST_RANGES.y, range);
    radiance = vec4(mix(hazeColour(ray), texelFetch(solids, pixel, 0).rgb, passed), 1.0);
    gl_FragDepth = texelFetch(solidDepths, pixel, 0).r;
}
