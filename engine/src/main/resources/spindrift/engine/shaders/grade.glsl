// The parts of a grade that lie on either side of the tone curve.
// variants: TONE MASK
#include "engine/common.glsl"

const float MIDDLE_GREY = 0.18;
// What the corners lose at a vignette of 1.
const float VIGNETTE_STOPS = 3.0;

uniform float contrast;
uniform float saturation;
uniform float vignette;
uniform vec2 imageSizePx;
// The columns and rows that two sets of bars cover at each edge, and their strengths.
uniform vec3 bars[2];
uniform float fade;

// On linear light, so that the tone curve still rolls highlights off and the sun stays white in a corner.
vec3 toned(vec3 light, vec2 uv) {
#ifdef TONE
    vec2 offset = uv - 0.5;
    float outwards = 2.0 * dot(offset, offset);
    vec3 stops = contrast * log2(max(light, 1e-9) / MIDDLE_GREY);
    return MIDDLE_GREY * exp2(stops - VIGNETTE_STOPS * vignette * outwards * sqrt(outwards));
#else
    return light;
#endif
}

vec3 saturated(vec3 signal) {
#ifdef TONE
    vec3 shown = clamp(signal, 0.0, 1.0);
    return mix(vec3(luminance(shown)), shown, saturation);
#else
    return signal;
#endif
}

vec3 masked(vec3 signal, vec2 point) {
#ifdef MASK
    vec2 fromEdge = min(point, imageSizePx - point);
    float covered = bars[0].z * float(any(lessThan(fromEdge, bars[0].xy)))
        + bars[1].z * float(any(lessThan(fromEdge, bars[1].xy)));
    return clamp(signal, 0.0, 1.0) * saturate(1.0 - covered) * fade;
#else
    return signal;
#endif
}
