// Turns linear light into the displayed image: bloom, the grade, Sobotka's AgX tone curve, grain and dither.
// variants: DEEP
#include "engine/common.glsl"
#include "engine/exposure.glsl"
#include "engine/grain.glsl"
#include "engine/hash.glsl"
#include "engine/tone_curve.glsl"

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 display;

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
    vec3 signal = toSignal(applyExposure(sharp, screenUv), screenUv);
    signal = applyLetterboxAndFade(applyGrain(signal, gl_FragCoord.xy - 0.5 * imageSizePx), gl_FragCoord.xy);
    display = vec4(applyDither(signal, pixel), 1.0);
}
