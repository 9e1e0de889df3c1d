// Composites shaded streams over the opaque pass, which they had to read while being drawn, and darkens their wet
// banks.
#include "terrain/island_view.glsl"

const float WET_HEIGHT = 0.2; // A bank is wet to about this height above the water.
const float WET_DARKENING = 0.4;
const vec2 BANK_GAPS = vec2(1.5, 3.0); // Wetness fades out between these distances from the bank to the mesh behind it,
const vec2 BANK_DISTANCES = vec2(1.2, 2.4); // and between these distances past the water's edge.
const vec2 MOUTH_HEIGHTS = vec2(-0.29, -0.05); // Wetness fades in between these heights, where the mouth dips under the sea.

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
    float wet = fadeOut(0.5 * WET_HEIGHT, WET_HEIGHT, toBank.y) * fadeOut(BANK_GAPS.x, BANK_GAPS.y, length(toBank))
        * fadeOut(BANK_DISTANCES.x, BANK_DISTANCES.y, flow.w);
    float darkening = WET_DARKENING * wet * smoothstep(MOUTH_HEIGHTS.x, MOUTH_HEIGHTS.y, point.y) * islandFade;
    premultiplied = vec4(shaded.rgb, mix(darkening, 1.0, shaded.a));
}
