// Draws one segment of a bolt as a blurred line light, so that neighbouring segments add up with no bright joints.
#include "engine/common.glsl"

const float HALO_RADIUS = 5.5; // In core radii.
const float HALO_SHARE = 0.012;
const float END_BLUR = 1.6; // In radii. A smoothstep of this half width stands in for the Gaussian's integral.
const float GAUSSIAN_AT_EDGE = 0.01; // Subtracted, so that the quad's edge is black.

layout(location = 0) noperspective in vec3 place;
layout(location = 1) flat in vec3 radiance;
layout(location = 0) out vec4 glow;

float line(float radius) {
    vec2 ends = smoothstep(-END_BLUR, END_BLUR, vec2(place.x, place.x - place.z) / radius);
    return max(exp(-square(place.y / radius)) - GAUSSIAN_AT_EDGE, 0.0) * (ends.x - ends.y);
}

void main() {
    glow = vec4(radiance * (line(1.0) + HALO_SHARE * line(HALO_RADIUS)), 0.0);
}
