// Bloom, Sobotka's AgX with a punchy look, and dither. The result is display-encoded.
#include "engine/common.glsl"
#include "engine/hash.glsl"

// Plain AgX is grey. These two give it a trailer's contrast and colour.
const float LOOK_POWER = 1.44;
const float LOOK_SATURATION = 1.28;

// Each line is a row, so colours multiply from the left.
const mat3 INSET = mat3(
    0.842479, 0.078434, 0.079224,
    0.042328, 0.878469, 0.079166,
    0.042376, 0.078434, 0.879143);
const mat3 OUTSET = mat3(
    1.196879, -0.098021, -0.099030,
    -0.052897, 1.151903, -0.098961,
    -0.052972, -0.098043, 1.151074);

uniform sampler2D radiance;
uniform sampler2D glow;
uniform float bloom;
uniform float exposure;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 display;

vec3 agx(vec3 colour) {
    vec3 x = clamp((log2(max(colour * INSET, 1e-6)) + 12.47393) / 16.5, 0.0, 1.0);
    x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    x = pow(max(x, 1e-6), vec3(LOOK_POWER));
    return mix(vec3(luminance(x)), x, LOOK_SATURATION) * OUTSET;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 sharp = texelFetch(radiance, pixel, 0).rgb;
    bool finite = !any(isnan(sharp)) && !any(isinf(sharp));
    vec3 colour = mix(sharp, textureLod(glow, screenUv, 0.0).rgb, bloom) * exposure;
    float dither = (hashUnit(hashCell(0, pixel)) - 0.5) / 255.0;
    display = finite ? vec4(agx(colour) + dither, 1.0) : vec4(0.0);
}
