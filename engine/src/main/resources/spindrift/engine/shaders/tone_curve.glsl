// Turns exposed light into a display signal: the grade around Sobotka's AgX tone curve.
#include "engine/common.glsl"
#include "engine/grade.glsl"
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

vec3 agx(vec3 colour) {
    vec3 x = clamp((log2(max(colour * INSET, 1e-6)) + AGX_STOPS_BELOW_ONE) / AGX_STOPS, 0.0, 1.0);
    // A sixth-order polynomial fit of AgX's sigmoid.
    x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    x = pow(max(x, 1e-6), vec3(LOOK_POWER));
    return mix(vec3(luminance(x)), x, LOOK_SATURATION) * OUTSET;
}

vec3 toSignal(vec3 light, vec2 uv) {
    return applyLuts(applySaturation(agx(applyContrastAndVignette(light, uv))));
}
