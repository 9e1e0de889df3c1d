// Turns linear light into the displayed image: bloom, the grade, Sobotka's AgX tone curve, grain and dither.
// variants: DEEP ALPHA
#include "engine/common.glsl"
#include "engine/exposure.glsl"
#include "engine/grain.glsl"
#include "engine/hash.glsl"
#include "engine/straight_alpha.glsl"
#include "engine/tone_curve.glsl"

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 display;

vec3 applyDither(vec3 signal, ivec2 pixel) {
#ifdef DEEP
    return signal;
#else
    float dither = (hashUnit(hashCell(0, pixel)) - 0.5) / 255.0;
#ifdef MASK
    // Black gets no dither, so that bars and fades are exactly black.
    dither *= float(signal != vec3(0.0));
#endif
    // OpenGL lets a driver store either of the two nearest levels, so the shader picks the nearer.
    return roundEven(255.0 * (signal + dither)) / 255.0;
#endif
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 sharp = drawnPicture(pixel);
    vec3 light = applyExposure(sharp.rgb, screenUv);
#ifdef MATTE
    vec4 straight = toStraightSignal(light, sharp.a, exposure * textureLod(glow, screenUv, 0.0).a, screenUv);
    vec3 signal = applyGrain(straight.rgb, gl_FragCoord.xy - 0.5 * imageSizePx);
    // Fades and bars make a matte transparent, which over black is the same as darkening it.
    float alpha = applyLetterboxAndFade(vec3(straight.a), gl_FragCoord.xy).r;
    signal = alpha > 0.5 / 65535.0 ? applyDither(signal, pixel) : vec3(0.0);
#else
    float alpha = 1.0;
    vec3 signal = applyGrain(toSignal(light, screenUv), gl_FragCoord.xy - 0.5 * imageSizePx);
    signal = applyDither(applyLetterboxAndFade(signal, gl_FragCoord.xy), pixel);
#endif
#ifdef ALPHA
    display = vec4(alpha);
#else
    display = vec4(signal, 1.0);
#endif
}
