// Turns linear light into the displayed image: bloom, the grade, Sobotka's AgX tone curve, grain and dither.
// variants: DEEP
#include "engine/common.glsl"
#include "engine/exposure.glsl"
#include "engine/grade.glsl"
#include "engine/grain.glsl"
#include "engine/hash.glsl"
#include "engine/lut.glsl"

// The look on top of AgX, which alone is flat and grey: more contrast and more saturation.
const float LOOK_POWER = 1.44;
const float LOOK_SATURATION = 1.28;

// AgX's gamut matrices. Each line is a row, so colours multiply from the left.
const mat3 INSET = mat3(
    0.842479, 0.078434, 0.079224,
    0.042328, 0.878469, 0.079166,
    0.042376, 0.078434, 0.879143);
const mat3 OUTSET = mat3(
    1.196879, -0.098021, -0.099030,
    -0.052897, 1.151903, -0.098961,
    -0.052972, -0.098043, 1.151074);
const float AGX_STOPS = 16.5; // The range of the log encoding.
const float AGX_STOPS_BELOW_ONE = 12.47393;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 display;

vec3 agx(vec3 colour) {
    vec3 x = clamp((log2(max(colour * INSET, 1e-6)) + AGX_STOPS_BELOW_ONE) / AGX_STOPS, 0.0, 1.0);
    // A sixth-order polynomial fit of AgX's sigmoid.
    x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    x = pow(max(x, 1e-6), vec3(LOOK_POWER));
    return mix(vec3(luminance(x)), x, LOOK_SATURATION) * OUTSET;
}

vec3 applyDither(vec3 signal, ivec2 pixel) {
#ifdef DEEP
    return signal;
#else
    float dither = (hashUnit(hashCell(0, pixel)) - 0.5) / 255.0;
#ifdef MASK
    // Black gets no dither, since not every driver would round it back to black.
    dither *= float(signal != vec3(0.0));
#endif
    return signal + dither;
#endif
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 sharp = filteredSample(pixel);
    vec3 signal = applyLuts(applySaturation(agx(applyContrastAndVignette(applyExposure(sharp, screenUv), screenUv))));
    signal = applyLetterboxAndFade(applyGrain(signal, gl_FragCoord.xy - 0.5 * imageSizePx), gl_FragCoord.xy);
    display = vec4(applyDither(signal, pixel), 1.0);
}
