// Draws a particle's sprite: a cell of the atlas, distorted and eroded by flowing noise. SpriteCell.java gives its channels.
// variants: GLOW MIRRORED
#include "engine/view.glsl"
#define SPRITE_STAGE in
#include "engine/particle_varyings.glsl"

const float COARSE_SPAN = 0.13, FINE_SPAN = 0.36; // The parts of the noise's tile that a sprite's radius spans.
const float COARSE_FLOW = 0.16, FINE_FLOW = 0.3; // How far each scrolls for one unit of flow, in tiles.
const float FLAME_OCCLUSION = 0.7; // A flame hides only this much of what it covers, so that flames add up.
const float RIM_EXTINCTION = 2.2, POWDER_RELIEF = 0.35;

uniform sampler2D spriteAtlas;
uniform sampler2D spriteNoise;
uniform sampler2D sceneDepths;
// The pixels of the depth buffer across one pixel of the target.
uniform int depthStride;

layout(location = 0) out vec4 particle;

// Returns the factor that fades a sprite as it nears the surface behind it. Its thicker parts reach further out.
float contactFade(float thickness) {
#ifdef MIRRORED
    return saturate(within.z / softRange + 0.5);
#else
    ivec2 pixel = ivec2(gl_FragCoord.xy) * depthStride;
    float gap = NEAR / max(texelFetch(sceneDepths, pixel, 0).r, 1e-9) - 1.0 / gl_FragCoord.w;
    return smoothstep(0.0, softRange * (2.6 - 1.4 * thickness), gap);
#endif
}

// Returns the sun's light on a texel, from those of the four sides, the front and the back.
float sunRelief(vec4 texel, float depth) {
    const float SIDE_GAIN = 1.35;
    float side = SIDE_GAIN * (texel.z * (1.0 - abs(sunWeights.z)) + dot(texel.xy - 0.5, sunWeights.xy));
    float front = 0.2 + 1.2 * texel.z;
    float back = mix(1.0 / (1.0 + depth * depth), texel.z, sunWeights.w);
    return max(side, 0.0) + (sunWeights.z > 0.0 ? front : -back) * sunWeights.z;
}

// Returns a black body's glow at a relative temperature. By Wien's law, the ratios of its colours are powers of 1 / T.
vec3 blackBody(float temperature) {
    return square(square(temperature)) * exp2(emission.rgb / max(temperature * sqrt(temperature), 0.05));
}

void main() {
    float level = upAndLevel.z;
    vec2 origin = body.z * vec2(37.0, 101.0); // Arbitrary, so that sprites differ.
    vec4 coarse = 2.0 * textureLod(spriteNoise, COARSE_SPAN * within.xy + origin - vec2(0.0, COARSE_FLOW * pattern.w), 0.0) - 1.0;
    vec2 finePlace = FINE_SPAN * (within.xy + 2.0 * pattern.z * coarse.xy) + origin.yx - vec2(0.0, FINE_FLOW * pattern.w);
    vec4 fine = 2.0 * textureLod(spriteNoise, finePlace, snappedLevel(max(level - 0.5, 0.0), 0.5)) - 1.0;
    vec2 margin = 1.0 - vec2(square(square(within.x)), square(square(within.y)));
    float warp = pattern.z * margin.x * margin.y * (1.0 + 0.7 * body.w * within.y);
    vec2 place = clamp(within.xy + warp * (2.0 * coarse.xy + 0.7 * fine.xy), -0.99, 0.99);
    vec2 cell = vec2(mod(pattern.x, ATLAS_CELLS.x), floor(pattern.x / ATLAS_CELLS.x));
    vec4 texel = textureLod(spriteAtlas, (cell + 0.5 + 0.5 * place) / ATLAS_CELLS, snappedLevel(level, 0.5));

    float wear = saturate(0.5 - 0.7 * fine.w - 0.55 * coarse.z - 0.35 * fine.z);
    float thickness = max(texel.a - 1.3 * pattern.y * wear, 0.0);
    float depth = body.x * thickness * max(1.0 + 9.0 * pattern.z * fine.z * (1.0 - body.w), 0.0);
    float alpha = (1.0 - exp(-depth)) * body.y * contactFade(texel.a);

    // Thin smoke casts no shadow on itself, so its relief fades.
    float relief = saturate(0.4 + 0.6 * body.x + POWDER_RELIEF * powderRim.a);
    texel.xyz = mix(vec3(0.5, 0.5, 0.6), texel.xyz, relief);
    float fromAbove = dot(texel.xy - 0.5, upAndLevel.xy);
    vec3 colour = sunlit * sunRelief(texel, depth) + skylit * (0.45 + texel.z + fromAbove)
        + lamplit * max(0.3 + 1.2 * texel.z - 1.5 * fromAbove, 0.0) + veil.rgb;
    // Light from behind comes through powder smoke where it is thin, and through its outer lumps.
    colour += powderRim.rgb * (0.25 + 1.25 * texel.z) / (1.0 + square(RIM_EXTINCTION * depth));
    float cover = alpha;
#ifdef GLOW
    // Soot cools first on a billow's lumps, and the fire shows in the creases between them.
    float crease = 1.3 * (0.42 - texel.z) - 0.25 * fine.w + 0.22 * coarse.z + 0.2 * fine.z;
    float unsooted = smoothstep(-0.45, 0.3, crease + 0.8 * (emission.a - 0.76));
    float inBillow = unsooted * (0.95 * sqrt(emission.a) + 0.5 * crease);
    float inFlame = 0.42 + 0.55 * texel.z + 0.25 * thickness + 0.2 * fine.z + 0.12 * coarse.z;
    float temperature = pattern.z > 0.0 ? mix(inBillow * saturate(4.0 * emission.a), emission.a * inFlame, body.w) : emission.a;
    colour += veil.a * blackBody(max(temperature, 0.0));
    cover *= mix(1.0, FLAME_OCCLUSION, body.w);
#endif
    // The divisor is what the slices in front let through, so that all of them blend to the whole sprite.
    particle = vec4(colour * alpha, cover) * ((slice.y - slice.x) / (1.0 - slice.x * cover));
}
