// The colour grade's steps before and after the tone curve: contrast, vignette, saturation, letterbox and fade.
// variants: TONE MASK
#include "engine/common.glsl"

const float MIDDLE_GREY = 0.18;
// The darkening of the corners at a vignette of 1.
const float VIGNETTE_STOPS = 3.0;

uniform float contrast;
uniform float saturation;
uniform float vignette;
uniform vec2 imageSizePx;
// Two letterboxes: the columns and rows that each covers at an edge, and its opacity.
uniform vec3 bars[2];
uniform float fade;

// Applies contrast and vignette to linear light, so that highlights still roll off and the sun stays white in a corner.
vec3 applyContrastAndVignette(vec3 light, vec2 uv) {
#ifdef TONE
    vec2 offset = uv - 0.5;
    float outwards = 2.0 * dot(offset, offset);
    vec3 stops = contrast * log2(max(light, 1e-9) / MIDDLE_GREY);
    return MIDDLE_GREY * exp2(stops - VIGNETTE_STOPS * vignette * outwards * sqrt(outwards));
#else
    return light;
#endif
}

vec3 applySaturation(vec3 signal) {
#ifdef TONE
    vec3 clamped = clamp(signal, 0.0, 1.0);
    return mix(vec3(luminance(clamped)), clamped, saturation);
#else
    return signal;
#endif
}

vec3 applyLetterboxAndFade(vec3 signal, vec2 point) {
#ifdef MASK
    vec2 fromEdge = min(point, imageSizePx - point);
    float covered = bars[0].z * float(any(lessThan(fromEdge, bars[0].xy)))
        + bars[1].z * float(any(lessThan(fromEdge, bars[1].xy)));
    return clamp(signal, 0.0, 1.0) * saturate(1.0 - covered) * fade;
#else
    return signal;
#endif
}
