// A torn piece of the sheet that a body throws, which comes apart into drops as it flies.
#include "engine/view.glsl"

// The share of the lace's tile that a sprite's radius spans.
const float SPAN = 0.095;
const float LACE_TEXELS = 1024.0;

uniform sampler2D foamPattern;
uniform sampler2D surface;

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec4 light;
layout(location = 2) flat in vec3 form;
layout(location = 3) flat in int seed;
layout(location = 0) out vec4 spray;

void main() {
    float level = log2(SPAN * LACE_TEXELS * form.x * pixelAngle / form.y);
    vec2 uv = vec2(ivec2(seed, seed >> 10) & 1023) / LACE_TEXELS + SPAN * within * vec2(0.7, 1.0);
    vec4 noise = textureLod(foamPattern, uv, level - 0.5);
    float body = saturate(1.0 - dot(within, within));
    // The filter flattens the lace of a small sprite, so its threshold is softened to match.
    float softness = mix(0.06, 0.5, smoothstep(2.0, 7.0, level));
    float torn = smoothstep(-softness, softness, 0.6 * noise.x + 0.4 * noise.y + body * (0.3 - 0.6 * form.z) - 0.92);
    // The peaks of a finer lace are the drops that fly ahead of the sheet, and outlive it.
    float peak = textureLod(foamPattern, 3.0 * uv, max(level + 1.0, 1.0)).y;
    torn = max(torn, smoothstep(0.86, 0.95, peak));
    float behind = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).z;
    float clearance = behind > 0.0 ? saturate(2.0 * (behind - form.x) / form.y) : 1.0;
    float cover = (0.6 * torn * saturate(4.0 * body) + 0.045 * square(body)) * clearance;
    spray = vec4(light.rgb * (0.8 + 0.25 * noise.w), 1.0) * light.a * cover;
}
