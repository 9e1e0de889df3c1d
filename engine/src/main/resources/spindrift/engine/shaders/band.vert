// A full-screen triangle, clipped to roughly the view rays whose elevation has a sine within `band`.
// inline uniforms
// variants: SKY_MAP
#include "engine/view.glsl"

// Just in front of the far plane.
const float DEPTH = 1e-9;

uniform vec2 band;

out float gl_ClipDistance[2];
layout(location = 0) out vec2 screenUv;

void main() {
    screenUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screenUv - 1.0, DEPTH, 1.0);
#ifdef SKY_MAP
    gl_ClipDistance[0] = 1.0;
    gl_ClipDistance[1] = 1.0;
#else
    // A ray's y is linear over the screen only before it is normalised, so each limit is scaled by the longest ray.
    vec2 sideways = (2.0 * screenUv - 1.0) * viewTanHalf;
    float rise = viewForward.y + viewRight.y * sideways.x + viewUp.y * sideways.y;
    vec2 limits = band * length(vec3(viewTanHalf, 1.0));
    gl_ClipDistance[0] = rise - limits.x;
    gl_ClipDistance[1] = limits.y - rise;
#endif
}
