// Composites shaded streams over the opaque pass, which they had to read while being drawn, and darkens their wet
// banks.
#include "terrain/island_view.glsl"

// A bank is wet to about this height above the water.
const float WET_HEIGHT = 0.2;
const float WET_DARKENING = 0.4;

uniform sampler2D water;
uniform sampler2D opaqueRanges;

layout(location = 0) in vec3 point;
layout(location = 1) in vec4 flow;
layout(location = 0) out vec4 premultiplied;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 shaded = texelFetch(water, pixel, 0);
    vec3 position = fromEye(point);
    // The offset from the water's mesh, which continues under the bank, back to the opaque surface that hides it.
    vec3 toBank = position * (texelFetch(opaqueRanges, pixel, 0).r / length(position) - 1.0);
    float wet = fadeOut(0.5 * WET_HEIGHT, WET_HEIGHT, toBank.y) * fadeOut(1.5, 3.0, length(toBank)) * fadeOut(1.2, 2.4, flow.w);
    float darkening = WET_DARKENING * wet * smoothstep(-0.29, -0.05, point.y) * islandFade;
    premultiplied = vec4(shaded.rgb, mix(darkening, 1.0, shaded.a));
}
