// Draws a light's source as a camera sees it: a bright core, a halo, and faint diffraction spikes around a strong one.
// variants: SPIKES
#include "engine/common.glsl"

const float CORE_WHITENING = 0.2; // The core is overexposed, so that only the halo shows the full colour.
const vec2 SPIKE_AXIS = vec2(0.966, 0.259), SIXTH_TURN = vec2(0.5, 0.866);

uniform vec3 colour;
uniform float reach;
uniform vec2 core; // Its radius in radians, and its peak radiance.
uniform vec2 halo; // Likewise.
uniform vec2 spikes; // Their width in radians, and their radiance relative to the halo's.

layout(location = 0) in vec2 offset;
layout(location = 1) flat in float visibility;
layout(location = 0) out vec4 radiance;

void main() {
    float angle = length(offset);
    float window = square(saturate(1.0 - angle / reach));
    float falloff = 1.0 / (1.0 + square(angle / halo.x));
    float lines = 0.0;
#ifdef SPIKES
    vec2 axis = SPIKE_AXIS;
    for (int spike = 0; spike < 3; spike++) {
        lines += exp(-square(dot(offset, axis) / spikes.x));
        axis = complexProduct(axis, SIXTH_TURN);
    }
#endif
    vec3 around = colour * halo.y * window * (falloff + spikes.y * lines * sqrt(falloff));
    vec3 centre = mix(colour, vec3(1.0), CORE_WHITENING) * core.y * exp(-square(angle / core.x));
    radiance = vec4(visibility * (around + centre), 0.0);
}
