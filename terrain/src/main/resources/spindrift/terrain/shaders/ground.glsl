// The ground's materials, with per-pixel detail: sand and seabed, grass, and banded stone.
#include "terrain/palette.glsl"

const mat2 ROTATION = mat2(0.8, 0.6, -0.6, 0.8);
const float STONE_TEXELS = 700.0; // The stone texture's size for choosing a mip level.
const vec3 CLIFF_TIDE_TINT = vec3(0.3, 0.31, 0.23);
const vec3 BOULDER_TIDE_TINT = vec3(0.5, 0.47, 0.34);
const float HIGH_TIDE = 0.8;
const vec3 SEAWEED_ALBEDO = vec3(0.07, 0.05, 0.025);

struct Surface {
    vec3 albedo;
    // The slope of its bumps, in the island's axes.
    vec3 bump;
    // 1 where it is wet.
    float gloss;
};

// The noises that every ground material shares.
struct GroundNoises {
    vec4 broad;
    vec4 middle;
    vec4 fine;
    vec4 ripples;
    vec4 grains;
};

GroundNoises groundNoises(vec3 point, float footprint) {
    return GroundNoises(
        noiseAt(point.xz, 430.0, footprint),
        noiseAt(ROTATION * point.xz, 61.0, footprint),
        noiseAt(point.xz, 13.0, footprint),
        textureLod(sand, point.xz / 6.0, log2(footprint * GROUND_TEXELS / 6.0)),
        textureLod(sand, ROTATION * point.xz / 1.7, log2(footprint * GROUND_TEXELS / 1.7)));
}

Surface blend(Surface first, Surface second, float share) {
    return Surface(mix(first.albedo, second.albedo, share), mix(first.bump, second.bump, share),
        mix(first.gloss, second.gloss, share));
}

Surface sandAt(vec3 point, GroundNoises noise) {
    vec3 albedo = sandColour * (0.62 + 0.3 * noise.ripples.w + 0.3 * noise.fine.y) * (0.7 + 0.6 * noise.grains.w);
    albedo *= 1.0 - 0.55 * noise.grains.z * smoothstep(0.45, 0.6, noise.fine.z);
    // A line of seaweed marks the last high tide.
    float wrack = fadeOut(0.0, 0.09, abs(point.y - HIGH_TIDE + 0.5 * (noise.fine.z - 0.5) + 0.7 * (noise.middle.y - 0.5)));
    float weed = max(0.7 * noise.ripples.z * smoothstep(0.5, 0.7, noise.fine.w),
        0.8 * wrack * smoothstep(0.52, 0.64, 0.6 * noise.ripples.w + 0.4 * noise.fine.w));
    albedo = mix(albedo, SEAWEED_ALBEDO, weed * step(0.0, point.y));
    float wet = fadeOut(0.35, 0.5, point.y + 0.25 * (noise.fine.x - 0.5) + 0.4 * (noise.middle.x - 0.5))
        * smoothstep(-0.7, -0.1, point.y);
    albedo *= mix(vec3(1.0), vec3(0.66, 0.59, 0.47), wet);
    // Reefs mix three scales of noise, since one looks like camouflage.
    float reef = smoothstep(0.52, 0.6, 0.42 * noise.broad.z + 0.4 * noise.middle.z + 0.18 * noise.fine.x
        + 0.11 * fadeOut(-6.0, -1.5, point.y) - 0.09)
        * fadeOut(-2.6, -1.0, point.y);
    albedo = mix(albedo, reefColour * saturate(2.4 * noise.fine.y - 0.35) * (0.5 + noise.ripples.w), 0.88 * reef);
    vec2 slope = (2.6 * (noise.ripples.xy - 0.5) + 1.2 * (noise.grains.xy - 0.5)
        + (0.5 + 3.0 * reef) * (noise.fine.zw - 0.5)) * (1.0 - 0.85 * wet);
    return Surface(albedo, vec3(slope.x, 0.0, slope.y), wet);
}

Surface grassAt(GroundNoises noise, float meadow) {
    float pale = saturate(0.7 * meadow + 1.3 * (noise.broad.x - 0.5) + 1.2 * (noise.middle.y - 0.5) + 0.1);
    vec3 albedo = mix(darkGrass, paleGrass, pale) * (0.55 + 0.9 * noise.ripples.w) * (0.5 + noise.fine.y);
    // Bare earth and dry stalks show through in patches.
    albedo = mix(albedo, 0.3 * sandColour * vec3(0.9, 0.75, 0.5),
        0.6 * smoothstep(0.58, 0.72, 0.55 * noise.middle.w + 0.45 * noise.fine.x));
    // Close up, grass is litter: stalks, dead leaves, and the dark between them.
    albedo *= (0.25 + 1.5 * noise.grains.w) * mix(vec3(1.0), vec3(1.9, 1.25, 0.9), noise.grains.z);
    vec2 slope = 1.6 * (noise.fine.zw - 0.5) + 2.5 * (noise.ripples.xy - 0.5) + 4.0 * (noise.grains.xy - 0.5);
    return Surface(albedo, vec3(slope.x, 0.0, slope.y), 0.0);
}

float greenShare(float green, GroundNoises noise, float roughness) {
    return smoothstep(0.38, 0.62, green + 1.0 * (noise.fine.x - 0.5) + 0.7 * (roughness - 0.5)) * smoothstep(0.0, 0.12, green);
}

// Samples stone facets by triplanar mapping. Returns their shade and tone, and adds their slope to `bump`.
vec2 facetsAt(vec3 point, vec3 weights, float size, float depth, float footprint, inout vec3 bump) {
    float level = log2(footprint * STONE_TEXELS / size);
    vec4 east = textureLod(stone, point.zy / size, level) - vec4(0.5, 0.5, 0.0, 0.0);
    vec4 top = textureLod(stone, point.xz / size, level) - vec4(0.5, 0.5, 0.0, 0.0);
    vec4 south = textureLod(stone, point.xy / size, level) - vec4(0.5, 0.5, 0.0, 0.0);
    bump += 4.0 * depth * (weights.x * vec3(0.0, east.yx) + weights.y * vec3(top.x, 0.0, top.y)
        + weights.z * vec3(south.xy, 0.0));
    return east.zw * weights.x + top.zw * weights.y + south.zw * weights.z;
}

// Returns stone's surface, and outputs its facets' tone. `loose` is 1 for a boulder, which has no cliff-sized strata or
// stains.
Surface stoneAt(vec3 point, vec3 normal, float edge, float loose, float footprint, out float tone) {
    vec3 weights = normal * normal;
    weights *= weights;
    weights *= weights;
    weights /= weights.x + weights.y + weights.z;
    vec3 bedded = vec3(point.x, strataLevel(point), point.z);
    vec3 bump = vec3(0.0);
    vec2 small = facetsAt(bedded + 7.0, weights, 7.0, 0.8, footprint, bump);
    // Close up, the large facets' cracks would be smooth bands. The small facets break up their edges, and they fade.
    float close = fadeOut(0.02, 0.12, footprint) * (1.0 - loose);
    vec2 large = facetsAt(bedded + (1.0 - loose) * (0.9 * (small.y - 0.5) + 0.12 * bump), weights,
        mix(34.0, 1.9, loose), mix(1.15, 0.4, loose), footprint, bump);
    large.x = mix(large.x, max(large.x, 0.72), 0.6 * close);
    vec2 facing = weights.y > max(weights.x, weights.z)
        ? point.xz : vec2(weights.x > weights.z ? point.z : point.x, point.y);
    vec4 grain = noiseAt(facing, 0.9, footprint) - 0.5;
    // Chips add detail within a few metres. They fade out before their mipmaps would shift the tone.
    float chipSize = mix(1.7, 0.45, loose);
    vec4 chips = textureLod(stone, ROTATION * facing / chipSize, log2(footprint * STONE_TEXELS / chipSize));
    chips = (chips - vec4(0.5, 0.5, 0.8, 0.5)) * fadeOut(0.02, 0.08, footprint);
    grain += vec4(1.6 * chips.y, 0.9 * chips.z + 0.5 * chips.w, 1.6 * chips.xy);
    vec4 band = textureLod(groundNoise, vec2((point.x + point.z) / 900.0, (bedded.y + 1.5 * large.y) / 110.0),
        log2(max(4.0 * footprint, 1.0)));
    vec4 streaks = noiseAt(vec2(point.x + point.z, 0.06 * point.y), 31.0, footprint);

    vec3 albedo = bandedStone(mix(band, vec4(0.53), 0.8 * loose), large.y);
    albedo = mix(albedo, stainColour, (0.7 - 0.45 * loose) * smoothstep(0.5, 0.68, 0.5 * (band.y + streaks.y)));
    albedo *= max(1.0 + 1.1 * grain.y, 0.1) * (0.3 + 1.4 * small.y) * (0.1 + 1.3 * square(large.x))
        * (0.25 + 1.1 * square(small.x)) * mix(0.16, 1.5, edge);
    albedo = mix(albedo, 0.5 * darkStone, 0.7 * smoothstep(0.5, 0.68, streaks.x) * (1.0 - weights.y) * (1.0 - loose));
    float tide = fadeOut(1.4, 3.2, point.y * (1.0 + 6.0 * loose) + 2.0 * (small.y + streaks.z - 1.0))
        * smoothstep(-2.5, 0.0, point.y * (1.0 + 4.0 * loose));
    tone = 0.5 * (large.y + small.y);
    vec3 tideTint = mix(vec3(1.0), mix(CLIFF_TIDE_TINT, BOULDER_TIDE_TINT, loose), tide);
    return Surface(albedo * (1.0 + 0.1 * loose) * tideTint, bump + 0.9 * grain.zwx, 0.5 * tide);
}
