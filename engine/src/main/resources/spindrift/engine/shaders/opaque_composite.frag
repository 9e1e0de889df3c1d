// Composites the lit opaque pass over the image, with its haze.
#include "engine/haze.glsl"

const vec2 FADE_RANGES = vec2(26000.0, 40000.0); // Land fades out over these, so that none pops into view.
const vec2 ISOLATED = vec2(0.15, 0.75); // Smoothing fades in as a pixel stands out by these shares of the local contrast.

uniform sampler2D opaqueColour;
uniform sampler2D opaqueRanges;
uniform float leafSmoothing;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

// Blends isolated pixels towards their neighbours, as in the sub-pixel term of Lottes's FXAA (2009). They come from
// leaves finer than a pixel, and from the dither of a cross-fade.
vec3 smoothedOpaque(ivec2 pixel) {
    vec4 own = texelFetch(opaqueColour, pixel, 0);
    vec3 sum = vec3(0.0);
    vec2 span = vec2(luminance(own.rgb));
    for (int side = 0; side < 4; side++) {
        ivec2 offset = (side < 2 ? ivec2(0, 1) : ivec2(1, 0)) * (1 - 2 * (side & 1));
        vec3 other = texelFetch(opaqueColour, clamp(pixel + offset, ivec2(0), ivec2(viewSize) - 1), 0).rgb;
        // A pixel with no opaque surface is black.
        other = other.g > 0.0 ? other : own.rgb;
        sum += 0.25 * other;
        span = vec2(min(span.x, luminance(other)), max(span.y, luminance(other)));
    }
    float isolation = abs(luminance(sum - own.rgb)) / (span.y - span.x + 1e-6);
    return mix(own.rgb, sum, leafSmoothing * (1.0 - own.a) * smoothstep(ISOLATED.x, ISOLATED.y, isolation));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 ray = rayAt(screenUv);
    float range = texelFetch(opaqueRanges, pixel, 0).r;
    float height = eyeHeight + ray.y * range + earthDrop(ray.xz * range);
    vec3 transmittance = hazeTransmittance(range, height) * fadeOut(FADE_RANGES.x, FADE_RANGES.y, range);
    radiance = vec4(mix(hazeColour(ray), smoothedOpaque(pixel), transmittance), 1.0);
}
