// A sprite of the sheet of water that a body throws up, which tears into drops as it flies.
#include "engine/view.glsl"

const float SPAN = 0.095; // The fraction of the foam pattern's tile that a sprite's radius spans.
const float PATTERN_TEXELS = 1024.0;
const float TEAR_THRESHOLD = 0.92; // The sheet shows where its noise exceeds this. Age lowers the noise at the centre.
const vec2 DROP_THRESHOLDS = vec2(0.86, 0.95);
const float DROP_FREQUENCY = 3.0; // Of the drops' pattern, relative to the sheet's.
const vec2 SOFTNESS = vec2(0.06, 0.5), SOFTNESS_MIPS = vec2(2.0, 7.0); // The sheet's edge, at these mip levels.
const float SHEET_OPACITY = 0.6, MIST_OPACITY = 0.045;

uniform sampler2D foamPattern;
uniform sampler2D surface;

layout(location = 0) in vec2 spriteUv;
layout(location = 1) flat in vec4 colourAndOpacity;
layout(location = 2) flat in vec3 rangeRadiusAge;
layout(location = 3) flat in int seed;
layout(location = 0) out vec4 spray;

void main() {
    float level = log2(SPAN * PATTERN_TEXELS * rangeRadiusAge.x * pixelAngle / rangeRadiusAge.y);
    vec2 uv = vec2(ivec2(seed, seed >> 10) & 1023) / PATTERN_TEXELS + SPAN * spriteUv * vec2(0.7, 1.0);
    vec4 noise = textureLod(foamPattern, uv, level - 0.5);
    float body = saturate(1.0 - dot(spriteUv, spriteUv));
    // Filtering flattens a small sprite's pattern, so its threshold is softened to match.
    float softness = mix(SOFTNESS.x, SOFTNESS.y, smoothstep(SOFTNESS_MIPS.x, SOFTNESS_MIPS.y, level));
    float centreBias = body * (0.3 - 0.6 * rangeRadiusAge.z);
    float torn = smoothstep(-softness, softness, 0.6 * noise.x + 0.4 * noise.y + centreBias - TEAR_THRESHOLD);
    // The peaks of a finer pattern are the drops that fly ahead of the sheet, and outlive it.
    float peak = textureLod(foamPattern, DROP_FREQUENCY * uv, max(level + 1.0, 1.0)).y;
    torn = max(torn, smoothstep(DROP_THRESHOLDS.x, DROP_THRESHOLDS.y, peak));
    float seaRange = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).z;
    float softFade = seaRange > 0.0 ? saturate(2.0 * (seaRange - rangeRadiusAge.x) / rangeRadiusAge.y) : 1.0;
    float cover = (SHEET_OPACITY * torn * saturate(4.0 * body) + MIST_OPACITY * square(body)) * softFade;
    spray = vec4(colourAndOpacity.rgb * (0.8 + 0.25 * noise.w), 1.0) * colourAndOpacity.a * cover;
}
