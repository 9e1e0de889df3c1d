// A frame's scene-linear light, with its bloom, exposure and white balance.
// variants: BALANCE
#include "engine/sample_filter.glsl"

uniform sampler2D glow;
uniform float bloom;
uniform float exposure;
// Each is a row.
uniform vec3 balance[3];

vec3 exposed(vec3 sharp, vec2 uv) {
    vec3 colour = mix(sharp, textureLod(glow, uv, 0.0).rgb, bloom) * exposure;
#ifdef BALANCE
    colour = max(colour * mat3(balance[0], balance[1], balance[2]), 0.0);
#endif
    return colour;
}
