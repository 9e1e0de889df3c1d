// The ground's materials, with per-pixel detail: sand and seabed, grass, and banded stone.
#include "terrain/palette.glsl"

const mat2 ROTATION = mat2(0.8, 0.6, -0.6, 0.8); // 37 degrees, so that two textures' tiles do not line up.
const float STONE_TEXELS = 700.0; // The stone texture's size for choosing a mip level.
const vec3 CLIFF_TIDE_TINT = vec3(0.3, 0.31, 0.23);
const vec3 BOULDER_TIDE_TINT = vec3(0.5, 0.47, 0.34);
const float HIGH_TIDE = 0.8; // Its height above mean sea level.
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
    const float BROAD_TILE = 430.0, MIDDLE_TILE = 61.0, FINE_TILE = 13.0, RIPPLE_TILE = 6.0, GRAIN_TILE = 1.7; // In metres.
    return GroundNoises(
        noiseAt(point.xz, BROAD_TILE, footprint),
        noiseAt(ROTATION * point.xz, MIDDLE_TILE, footprint),
        noiseAt(point.xz, FINE_TILE, footprint),
        textureLod(sand, point.xz / RIPPLE_TILE, snappedLevel(log2(footprint * GROUND_TEXELS / RIPPLE_TILE), 0.5)),
        textureLod(sand, ROTATION * point.xz / GRAIN_TILE, snappedLevel(log2(footprint * GROUND_TEXELS / GRAIN_TILE), 0.5)));
}

Surface blend(Surface first, Surface second, float share) {
    return Surface(mix(first.albedo, second.albedo, share), mix(first.bump, second.bump, share),
        mix(first.gloss, second.gloss, share));
}

Surface sandAt(vec3 point, GroundNoises noise) {
    const float WRACK_HALF_WIDTH = 0.09; // In metres of height.
    const vec2 DRYING_HEIGHTS = vec2(0.35, 0.5), WETTING_HEIGHTS = vec2(-0.7, -0.1); // The wet sand's top and bottom.
    const vec3 WET_TINT = vec3(0.66, 0.59, 0.47);
    const vec2 REEF_THRESHOLDS = vec2(0.52, 0.6); // On its noise. Lower gives more reef.
    const vec2 REEF_TOP_HEIGHTS = vec2(-2.6, -1.0), DEEP_REEF_HEIGHTS = vec2(-6.0, -1.5); // It ends, and it thins out.
    const float REEF_OPACITY = 0.88;
    const float RIPPLE_BUMP = 2.6, GRAIN_BUMP = 1.2, REEF_BUMP = 3.0;
    const float WET_SMOOTHING = 0.85; // The fraction of the bumps that wet sand loses.
    float mottling = 0.62 + 0.3 * noise.ripples.w + 0.3 * noise.fine.y;
    float grainTone = 0.7 + 0.6 * noise.grains.w;
    vec3 albedo = sandColour * mottling * grainTone;
    float shellSpecks = 0.55 * noise.grains.z * smoothstep(0.45, 0.6, noise.fine.z);
    albedo *= 1.0 - shellSpecks;
    // A line of seaweed, the wrack, marks the last high tide.
    float aboveWrack = point.y - HIGH_TIDE + 0.5 * (noise.fine.z - 0.5) + 0.7 * (noise.middle.y - 0.5);
    float wrack = fadeOut(0.0, WRACK_HALF_WIDTH, abs(aboveWrack));
    float scatteredWeed = 0.7 * noise.ripples.z * smoothstep(0.5, 0.7, noise.fine.w);
    float wrackWeed = 0.8 * wrack * smoothstep(0.52, 0.64, 0.6 * noise.ripples.w + 0.4 * noise.fine.w);
    float weed = max(scatteredWeed, wrackWeed);
    albedo = mix(albedo, SEAWEED_ALBEDO, weed * step(0.0, point.y));
    float raggedHeight = point.y + 0.25 * (noise.fine.x - 0.5) + 0.4 * (noise.middle.x - 0.5);
    float wet = fadeOut(DRYING_HEIGHTS.x, DRYING_HEIGHTS.y, raggedHeight)
        * smoothstep(WETTING_HEIGHTS.x, WETTING_HEIGHTS.y, point.y);
    albedo *= mix(vec3(1.0), WET_TINT, wet);
    // Reefs mix three scales of noise, since one looks like camouflage.
    float reefNoise = 0.42 * noise.broad.z + 0.4 * noise.middle.z + 0.18 * noise.fine.x;
    float depthBias = 0.11 * fadeOut(DEEP_REEF_HEIGHTS.x, DEEP_REEF_HEIGHTS.y, point.y);
    float reef = smoothstep(REEF_THRESHOLDS.x, REEF_THRESHOLDS.y, reefNoise + depthBias - 0.09)
        * fadeOut(REEF_TOP_HEIGHTS.x, REEF_TOP_HEIGHTS.y, point.y);
    vec3 reefAlbedo = reefColour * saturate(2.4 * noise.fine.y - 0.35) * (0.5 + noise.ripples.w);
    albedo = mix(albedo, reefAlbedo, REEF_OPACITY * reef);
    vec2 slope = (RIPPLE_BUMP * (noise.ripples.xy - 0.5) + GRAIN_BUMP * (noise.grains.xy - 0.5)
        + (0.5 + REEF_BUMP * reef) * (noise.fine.zw - 0.5)) * (1.0 - WET_SMOOTHING * wet);
    return Surface(albedo, vec3(slope.x, 0.0, slope.y), wet);
}

Surface grassAt(GroundNoises noise, float meadow) {
    const vec3 EARTH_TINT = vec3(0.9, 0.75, 0.5), DEAD_LEAF_TINT = vec3(1.9, 1.25, 0.9);
    const float FINE_BUMP = 1.6, RIPPLE_BUMP = 2.5, GRAIN_BUMP = 4.0;
    float pale = saturate(0.7 * meadow + 1.3 * (noise.broad.x - 0.5) + 1.2 * (noise.middle.y - 0.5) + 0.1);
    vec3 albedo = mix(darkGrass, paleGrass, pale) * (0.55 + 0.9 * noise.ripples.w) * (0.5 + noise.fine.y);
    // Bare earth and dry stalks show through in patches.
    float bare = 0.6 * smoothstep(0.58, 0.72, 0.55 * noise.middle.w + 0.45 * noise.fine.x);
    albedo = mix(albedo, 0.3 * sandColour * EARTH_TINT, bare);
    // Close up, grass is litter: stalks, dead leaves, and the dark between them.
    albedo *= (0.25 + 1.5 * noise.grains.w) * mix(vec3(1.0), DEAD_LEAF_TINT, noise.grains.z);
    vec2 slope = FINE_BUMP * (noise.fine.zw - 0.5) + RIPPLE_BUMP * (noise.ripples.xy - 0.5)
        + GRAIN_BUMP * (noise.grains.xy - 0.5);
    return Surface(albedo, vec3(slope.x, 0.0, slope.y), 0.0);
}

// Returns the fraction of grass: the vertices' `green`, thresholded at about a half, with noise for a ragged edge.
float greenShare(float green, GroundNoises noise, float roughness) {
    float ragged = green + 1.0 * (noise.fine.x - 0.5) + 0.7 * (roughness - 0.5);
    float hasGreen = smoothstep(0.0, 0.12, green);
    return smoothstep(0.38, 0.62, ragged) * hasGreen;
}

// Samples stone facets by triplanar mapping. Returns their shade and tone, and adds their slope to `bump`. The texture
// stores slopes from -2 to 2.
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
    const float SMALL_TILE = 7.0, GRAIN_TILE = 0.9, STREAK_TILE = 31.0, BAND_TILE_HEIGHT = 110.0; // In metres.
    const vec2 LARGE_TILE = vec2(34.0, 1.9), CHIP_TILE = vec2(1.7, 0.45); // In metres, on a cliff and on a boulder.
    const float SMALL_BUMP = 0.8, GRAIN_BUMP = 0.9;
    const vec2 LARGE_BUMP = vec2(1.15, 0.4); // On a cliff and on a boulder.
    const vec2 CLOSE_FOOTPRINTS = vec2(0.02, 0.12), CHIP_FOOTPRINTS = vec2(0.02, 0.08); // Each detail fades out over these.
    const float CLOSE_CRACK_SHADE = 0.72, CLOSE_CRACK_FADE = 0.6; // Close up, large cracks lighten towards this shade.
    const vec4 MEAN_CHIP = vec4(0.5, 0.5, 0.8, 0.5); // About the mean of each of the stone texture's channels.
    const float BAND_WARP = 1.5; // How far the large facets shift the strata, in metres.
    const float STREAK_ASPECT = 0.06; // The width over the height of the stains that run down a cliff.
    const vec2 EDGE_SHADES = vec2(0.16, 1.5); // Factors on the albedo, in a crevice and on an edge.
    const vec2 TIDE_TOP = vec2(1.4, 3.2); // A cliff's dark tidal band fades out between these heights. A boulder's is lower.
    const float TIDE_BOTTOM = -2.5; // The band fades out downwards to this height.
    vec3 weights = normal * normal;
    weights *= weights;
    weights *= weights;
    weights /= weights.x + weights.y + weights.z;
    vec3 bedded = vec3(point.x, strataLevel(point), point.z);
    vec3 bump = vec3(0.0);
    vec2 small = facetsAt(bedded + 7.0, weights, SMALL_TILE, SMALL_BUMP, footprint, bump);
    // Close up, the large facets' cracks would be smooth bands. The small facets break up their edges, and they fade.
    float close = fadeOut(CLOSE_FOOTPRINTS.x, CLOSE_FOOTPRINTS.y, footprint) * (1.0 - loose);
    vec3 warp = (1.0 - loose) * (0.9 * (small.y - 0.5) + 0.12 * bump);
    vec2 large = facetsAt(bedded + warp, weights, mix(LARGE_TILE.x, LARGE_TILE.y, loose),
        mix(LARGE_BUMP.x, LARGE_BUMP.y, loose), footprint, bump);
    large.x = mix(large.x, max(large.x, CLOSE_CRACK_SHADE), CLOSE_CRACK_FADE * close);
    vec2 facing = weights.y > max(weights.x, weights.z)
        ? point.xz : vec2(weights.x > weights.z ? point.z : point.x, point.y);
    vec4 grain = noiseAt(facing, GRAIN_TILE, footprint) - 0.5;
    // Chips add detail within a few metres. They fade out before their mipmaps would shift the tone.
    float chipSize = mix(CHIP_TILE.x, CHIP_TILE.y, loose);
    vec4 chips = textureLod(stone, ROTATION * facing / chipSize, log2(footprint * STONE_TEXELS / chipSize));
    chips = (chips - MEAN_CHIP) * fadeOut(CHIP_FOOTPRINTS.x, CHIP_FOOTPRINTS.y, footprint);
    grain += vec4(1.6 * chips.y, 0.9 * chips.z + 0.5 * chips.w, 1.6 * chips.xy);
    vec4 band = textureLod(groundNoise,
        vec2((point.x + point.z) / BAND_TILE_LENGTH, (bedded.y + BAND_WARP * large.y) / BAND_TILE_HEIGHT),
        log2(max(4.0 * footprint, 1.0)));
    vec4 streaks = noiseAt(vec2(point.x + point.z, STREAK_ASPECT * point.y), STREAK_TILE, footprint);

    // The albedo is the strata's, then stained, shaded by grain, cracks and curvature, and streaked on steep faces.
    vec4 strata = mix(band, vec4(0.53), 0.8 * loose); // A boulder is nearly one middle tone.
    vec3 albedo = bandedStone(strata, large.y);
    float stain = (0.7 - 0.45 * loose) * smoothstep(0.5, 0.68, 0.5 * (band.y + streaks.y));
    albedo = mix(albedo, stainColour, stain);
    float grainShade = max(1.0 + 1.1 * grain.y, 0.1);
    float facetShade = 0.3 + 1.4 * small.y;
    float largeCracks = 0.1 + 1.3 * square(large.x);
    float smallCracks = 0.25 + 1.1 * square(small.x);
    albedo *= grainShade * facetShade * largeCracks * smallCracks * mix(EDGE_SHADES.x, EDGE_SHADES.y, edge);
    float streak = 0.7 * smoothstep(0.5, 0.68, streaks.x) * (1.0 - weights.y) * (1.0 - loose);
    albedo = mix(albedo, 0.5 * darkStone, streak);
    float raggedHeight = point.y * (1.0 + 6.0 * loose) + 2.0 * (small.y + streaks.z - 1.0);
    float tide = fadeOut(TIDE_TOP.x, TIDE_TOP.y, raggedHeight) * smoothstep(TIDE_BOTTOM, 0.0, point.y * (1.0 + 4.0 * loose));
    tone = 0.5 * (large.y + small.y);
    vec3 tideTint = mix(vec3(1.0), mix(CLIFF_TIDE_TINT, BOULDER_TIDE_TINT, loose), tide);
    return Surface(albedo * (1.0 + 0.1 * loose) * tideTint, bump + GRAIN_BUMP * grain.zwx, 0.5 * tide);
}
