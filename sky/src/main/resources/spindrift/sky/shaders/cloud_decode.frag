// Turns a cloud's optical field into its final colour and opacity. Eroding thickness barely moves an outline, so the
// look-ups are warped by noise: in billows where the cloud is crisp, and in wisps where it is soft.
// variants: IN_FRONT
#include "sky/cloud_depth.glsl"
#include "sky/cloud_transform.glsl"
#include "sky/cloud_tile.glsl"

const float FLOOR_FADE = 350.0; // The height over which cloud fades in above floorRise.
const float BLURRED_WARP = 0.02, CRISP_WARP = 0.007, SOFT_WARP = 0.03, BILLOW_LIFT = 0.014; // In noise periods.
const float WISP_STRETCH = 1.2; // Wisps are drawn out sideways.
const float CRISP_BLUR = 0.4, SOFT_BLUR = 0.7; // The blurred coverage's share of an outline.
const float EROSION_GAIN = 0.8, EROSION_BIAS = 0.3; // How far noise moves the coverage at an edge, and how far it shrinks.
const vec2 CRISP_EDGE = vec2(0.14, 0.8), SOFT_EDGE = vec2(0.03, 1.0); // Opacity rises between these coverages.
const vec2 SUNLIT_RADIANCES = vec2(0.8, 3.5); // Billows show more as the cloud brightens through these.
const float OUTER_CONTRAST = 6.0, INNER_CONTRAST = 1.7; // A texel's greatest brightness, over that of its surroundings.
const vec2 NEAR_PART_RANGES = vec2(0.2, 0.75); // Noise fades in over these fractions of the range to the centre,
const float NEAR_PART_NOISE = 0.15; // from this gain.
const float BILLOW_SHADING = 0.1, RIM_NOISE = 0.35; // The contrast that noise adds to the colour, and to the rim light.
const float OPAQUE_DEPTH = 130.0; // A surface this far inside a cloud is hidden, in feature scales.
const float DEPTH_NOISE = 0.15; // Noise moves the cloud's near side by this much of that depth.

uniform sampler2D sharpLight;
uniform sampler2D blurredEdge;
uniform float noiseScroll;
// Cloud that is lower than this above the eye is left out.
uniform float floorRise;
// A cloud may be drawn twice, to cross-fade a change of sort order: the second draw's share, and whether this is that
// draw.
uniform vec2 redraw;

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 noisePoint;
layout(location = 2) in vec3 rimLight;
layout(location = 3) in float rise;
layout(location = 0) out vec4 cloud;

void main() {
    vec3 noiseDrift = vec3(0.0, noiseScroll, 0.0);
    vec4 fine = edgeNoise(noisePoint - noiseDrift) * sqrt(1.0 - edgeErosion.z);
    vec4 coarse = edgeNoise(0.5 * noisePoint - noiseDrift) * sqrt(edgeErosion.z);
    vec4 noise = fine + coarse;
    vec3 warpNoise = edgeErosion.y * (fine.xyz + 2.0 * coarse.xyz);
    vec2 wisps = vec2(WISP_STRETCH, place.z);

    vec2 blurredUv = atlasUv(place.xy + BLURRED_WARP * wisps * warpNoise.xy, BLURRED_INSET);
    vec4 blurred = textureLod(blurredLight, blurredUv, 0.0);
    vec3 edge = textureLod(blurredEdge, blurredUv, 0.0).xyz / (blurred.a + 1e-5);
    // The noise is sized for the cloud's centre, and would look too coarse on a part that is much nearer.
    float noiseGain = mix(NEAR_PART_NOISE, 1.0, smoothstep(NEAR_PART_RANGES.x, NEAR_PART_RANGES.y, edge.z));
    noise *= noiseGain;
    warpNoise *= noiseGain;
    float softness = saturate(edge.x);
    vec2 warp = warpNoise.xy * mix(vec2(CRISP_WARP), SOFT_WARP * wisps, softness)
        - vec2(0.0, BILLOW_LIFT * warpNoise.z * (1.0 - softness));
    vec4 sharp = textureLod(sharpLight, atlasUv(place.xy + warp, 0.5), 0.0);
    // Inside the outline, a lone bright texel is a lit lobe showing through a crack.
    float maxContrast = mix(OUTER_CONTRAST, INNER_CONTRAST, blurred.a);
    sharp.rgb *= min(1.0, blurred.g / (blurred.a + 1e-5) * sharp.a * maxContrast / (sharp.g + 1e-7));

    float coverage = mix(sharp.a, blurred.a, mix(CRISP_BLUR, SOFT_BLUR, softness));
    // Billows (z) erode a crisp edge, and mostly turbulence (x and y) a soft one.
    float erosion = mix(noise.z, 0.15 * noise.z + 0.45 * (noise.x + noise.y) * place.z, softness);
    coverage = saturate(coverage + (EROSION_GAIN * erosion - EROSION_BIAS) * coverage * (1.0 - coverage));
    float opacity = smoothstep(mix(CRISP_EDGE.x, SOFT_EDGE.x, softness), mix(CRISP_EDGE.y, SOFT_EDGE.y, softness), coverage);
    opacity *= 1.0 - 0.5 * softness * (1.0 - opacity);

    float blurredShare = 0.02 + 0.6 * square(softness);
    vec3 colour = (sharp.rgb + blurredShare * blurred.rgb) / (sharp.a + blurredShare * blurred.a + 1e-5);
    float sunlit = 0.2 + smoothstep(SUNLIT_RADIANCES.x, SUNLIT_RADIANCES.y, colour.g);
    float crispness = 1.0 - 0.8 * softness;
    colour *= 1.0 + BILLOW_SHADING * noise.w * sunlit * crispness;
    colour += rimLight * edge.y * (1.0 - coverage) * sqrt(1.0 - coverage) * (1.0 + RIM_NOISE * clamp(noise.x, -2.0, 2.0));
    opacity *= edgeErosion.w * smoothstep(0.0, FLOOR_FADE, edge.z * rise - floorRise);
    float depth = OPAQUE_DEPTH * cloudFeatureScale();
    float range = edge.z * cloudBase.w;
    opacity *= shareInFront(range - DEPTH_NOISE * depth * noise.z, depth);
    // The two draws together are as opaque as one.
    float secondShare = redraw.x * opacity;
    cloud = vec4(colour, 1.0) * mix((opacity - secondShare) / (1.0 - secondShare), secondShare, redraw.y);
    writeCloudRange(range, cloud.a);
}
