// Measures the eye's height above the water directly under it (y). x is a factor for the sun's glare, which covers the
// whole image and so fades before water is in view.
// variants: SHORE
#include "ocean/displace.glsl"

const float FINEST_LEVEL = -5.0; // log2 of the filter's width in metres.

uniform float waterline;

layout(location = 0) out vec4 immersion;

void main() {
    // Choppy waves move water sideways, so iterate to find the water that was displaced to here.
    vec2 offset = vec2(0.0);
    vec3 point = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        offset -= point.xz;
        point = surfacePoint(offset, warped(offset), FINEST_LEVEL);
    }
    immersion = vec4(smoothstep(0.4 * waterline, waterline, -point.y), -point.y, 0.0, 0.0);
}
