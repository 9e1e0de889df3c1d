// Measures the eye's height above the water directly under it.
// variants: SHORE
#include "ocean/displace.glsl"

const float FINEST_LEVEL = -5.0; // log2 of the filter's width in metres.

layout(location = 0) out vec4 clearance;

void main() {
    // Choppy waves move water sideways, so iterate to find the water that was displaced to here.
    vec2 offset = vec2(0.0);
    vec3 point = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        offset -= point.xz;
        point = surfacePoint(offset, warped(offset), FINEST_LEVEL);
    }
    clearance = vec4(-point.y);
}
