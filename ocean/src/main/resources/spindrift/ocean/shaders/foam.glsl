// The foam material. Foam has three ages: heads (breaking now), wash (just broken) and residue (old streaks). Each
// age's amount thresholds a lace-like pattern, and the result is lit as a matt surface.
#include "engine/hash.glsl"
#include "ocean/water.glsl"

const float FOAM_ALBEDO = 0.9;
const vec3 THIN_TINT = vec3(0.62, 0.92, 1.0); // Of foam that the water shows through.
const vec3 HOLLOW_TINT = vec3(0.42, 0.56, 0.62); // Of the hollows between a breaker's billows.
// What bubbles under the surface add to the water's colour.
const vec3 BUBBLE_COLOUR = vec3(0.025, 0.065, 0.07);
// log2 of a texel's size in metres at each scale: the tile's size over the pattern's texels.
const float STREAK_LEVEL = log2(90.0 / PATTERN_TEXELS);
const float FINE_LEVEL = log2(7.3 / PATTERN_TEXELS);
const float TUMBLE_LEVEL = log2(2.9 / PATTERN_TEXELS);
const float GRAIN_LEVEL = log2(2.3 / PATTERN_TEXELS);
const float BUBBLE_LEVEL = log2(0.83 / PATTERN_TEXELS);
const vec3 BUBBLES_PER_AGE = vec3(0.7, 0.9, 0.15);
const float OFFSET_EYE_HEIGHT = 300.0; // The scales of eye height and range at which tiling is hidden.
const float OFFSET_RANGE = 900.0;

uniform mat3x2 streakTiling;
uniform mat3x2 fineTiling;
uniform mat3x2 grainTiling;
uniform mat3x2 bubbleTiling;
uniform mat3x2 tumbleTiling;
uniform float capThreshold;
uniform float residueStrength;
uniform float streakStrength;

// The foam pattern at each of its scales. In each, x is a web of cells, y is billows, and z and w are plain noise.
struct FoamPatterns {
    vec4 mask;
    vec4 streak;
    vec4 broad;
    vec4 fine;
    // Follows the displaced surface and not the rest position, so that it rolls down a breaker's face.
    vec4 tumble;
    vec4 bubble;
    float grain;
    float web;
    float billows;
};

struct Foam {
    float opacity;
    // 1 in the solid middle of a breaker.
    float core;
    float bubbles;
};

// The patterns' mean, for water with no foam.
const FoamPatterns FLAT_PATTERNS = FoamPatterns(vec4(0.5), vec4(0.5), vec4(0.5), vec4(0.5), vec4(0.5), vec4(0.5), 0.0, 0.5, 0.5);

vec4 patternAt(mat3x2 tiling, vec2 position, float level) {
    return textureLod(foamPattern, tiled(tiling, position), snappedLevel(level, 0.5));
}

FoamPatterns foamPatternsAt(SeaPixel pixel) {
    const float STREAK_WARP = 1.4; // In metres: how far noise bends the streaks.
    const float TUMBLE_SHIFT = 1.1; // The tumble pattern moves this far downwind for each metre of height.
    // A little sharper than the filter allows: the thresholds below would otherwise blur into smoke.
    float level = pixel.level - 0.5;
    FoamPatterns patterns;
    patterns.mask = patternAt(maskTiling, pixel.rest, max(pixel.level, 1.0));
    patterns.broad = patternAt(broadTiling, pixel.rest, level - BROAD_LEVEL);
    patterns.fine = patternAt(fineTiling, pixel.rest, level - FINE_LEVEL);
    vec2 streakPosition = pixel.rest + STREAK_WARP * (patterns.broad.zw - 0.5);
    patterns.streak = patternAt(streakTiling, streakPosition, pixel.level - STREAK_LEVEL);
    vec2 moved = pixel.ray.xz * pixel.range - TUMBLE_SHIFT * pixel.height * downwind;
    patterns.tumble = patternAt(tumbleTiling, moved, 0.5 * (log2(pixel.narrow) + pixel.level) - TUMBLE_LEVEL);
    patterns.bubble = patternAt(bubbleTiling, pixel.rest, level - BUBBLE_LEVEL);
    vec4 grain = patternAt(grainTiling, pixel.rest, level - GRAIN_LEVEL);
    // Weighted sums of the scales. The grain is centred on 0, and the other two run from 0 to 1.
    patterns.grain = 0.55 * (grain.x - 0.5) + 0.2 * (grain.y - 0.5) + 0.4 * (patterns.bubble.x - 0.5);
    patterns.web = saturate(0.64 * patterns.broad.x + 0.36 * patterns.fine.x + 0.14 * patterns.grain);
    patterns.billows = 0.4 * patterns.broad.y + 0.3 * patterns.fine.y + 0.3 * patterns.tumble.y;
    return patterns;
}

// Hides the foam map's tiling from the air, where it would show as rows of whitecaps. Returns a random offset for each
// patch of far sea (xy), and a factor that fades the patch out while its offset changes (z).
vec3 tilingOffset(SeaPixel pixel, FoamPatterns patterns) {
const int PATCHES = 4; // Along each side of the mask's tile.
    const float SWITCH_FADE = 0.08; // A patch fades out within this much remoteness of its switch.
    vec2 place = tiled(maskTiling, pixel.rest) * float(PATCHES) + 0.5 * patterns.mask.zw;
    vec3 random = hashUnit3(hashCell(0, ivec2(floor(place)) & (PATCHES - 1)));
    float remoteness = saturate(eyeHeight / OFFSET_EYE_HEIGHT - 0.2) * saturate(pixel.range / OFFSET_RANGE - 0.3);
    float switchAt = mix(0.1, 0.9, random.z);
    float past = remoteness - switchAt;
    return vec3(past > 0.0 ? FOAM_TILE * random.xy : vec2(0.0), saturate(abs(past) / SWITCH_FADE));
}

// Returns the amounts of heads, wash and residue. Noise perturbs the look-up, which hides the map's texels.
vec3 foamAges(SeaPixel pixel, FoamPatterns patterns) {
    const float BROAD_WARP = 1.1, FINE_WARP = 0.3; // In metres.
    vec2 position = pixel.rest + BROAD_WARP * (patterns.broad.zw - 0.5) + FINE_WARP * (patterns.fine.zw - 0.5);
    vec3 moved = tilingOffset(pixel, patterns);
    return twoTaps(foamAmounts, foamTiling, position + moved.xy, pixel, FOAM_LEVEL).xyz * foamMask(patterns.mask) * moved.z;
}

// Returns the amounts of heads, wash and residue that are drawn: the ages, gathered on crests, with small whitecaps and
// wind streaks. In w is how far wash is gathered.
vec4 foamCover(FoamPatterns patterns, vec3 ages, Slopes slopes) {
    const float CREST_GAIN = 0.28, MIN_CONCENTRATION = 0.3, MAX_CONCENTRATION = 1.8; // Foam gathers on crests.
    const float MAX_CAP = 0.8, CAP_RAMP = 0.55; // A small whitecap's greatest amount, and its rise past the threshold.
    const float CAP_PER_WASH = 1.2, CAP_PER_RESIDUE = 0.6; // Older foam lowers that whitecap's threshold.
    const float STREAK_THRESHOLD = 0.45; // Higher makes the streaks narrower.
    // The two smaller cascades' compression in standard deviations, with weights of 1 and 0.6.
    float compression = (slopes.compression.y + 0.6 * slopes.compression.z)
        * inversesqrt(slopeVariances.y + 0.36 * slopeVariances.z);
    float concentration = clamp(1.0 + CREST_GAIN * compression, MIN_CONCENTRATION, MAX_CONCENTRATION);
    float patchNoise = 0.55 + 0.45 * (patterns.broad.w + patterns.streak.w);
    float patchy = concentration * patchNoise;
    // The sharpest small crests get whitecaps of their own, which leave no wash.
    float sharpness = 0.6 * slopes.compression.x * inversesqrt(slopeVariances.x) + 0.8 * compression;
    float cap = MAX_CAP * saturate(CAP_RAMP * (sharpness - capThreshold + CAP_PER_WASH * ages.y + CAP_PER_RESIDUE * ages.z))
        * foamMask(patterns.mask);
    float streak = smoothstep(STREAK_THRESHOLD, 1.0, patterns.streak.x);
    float fromBreakers = ages.z * residueStrength * (0.3 + streak);
    float windStreaks = streakStrength * streak * (0.5 + 0.5 * patterns.mask.w);
    return vec4(min(max(ages.x * patchy, cap), 1.0), ages.y, concentration * (fromBreakers + windStreaks), patchy);
}

// Returns how far each age exceeds the pattern's threshold. All three are exactly 0 where there is no foam.
vec3 foamExcess(FoamPatterns patterns, vec3 ages, Slopes slopes, float distant) {
    const float HEAD_COVERAGE = 0.95, WASH_COVERAGE = 0.72, RESIDUE_COVERAGE = 0.52; // Higher shows more of the pattern.
    const float WASH_BOOST = 0.1, RESIDUE_BOOST = 0.08; // Added in the distance.
    const float HEAD_THRESHOLD = 0.9, HEAD_WEB_SHARE = 0.55; // The rest of a head's pattern is billows.
    const float MAX_RESIDUE = 1.6;
    vec4 cover = foamCover(patterns, ages, slopes);
    float head = cover.x;
    float residue = cover.z;
    float headPattern = mix(patterns.billows, patterns.web, HEAD_WEB_SHARE) + 0.2 * patterns.grain
        + 0.3 * (patterns.tumble.x - 0.5) + 0.15 * (patterns.tumble.w - 0.5);
    // These ramps take each age's added terms to 0 with its amount.
    float hasHead = saturate(6.0 * head);
    float hasWash = saturate(6.0 * ages.y);
    float hasResidue = saturate(4.0 * residue);
    // Mipmaps flatten the pattern, so distant thin foam is boosted, or it would vanish.
    float washAmount = WASH_COVERAGE * sqrt(ages.y) * cover.w + (0.06 * patterns.grain + WASH_BOOST * distant) * hasWash;
    float residueAmount = RESIDUE_COVERAGE * sqrt(min(residue, MAX_RESIDUE)) + RESIDUE_BOOST * distant * hasResidue;
    return max(vec3((HEAD_COVERAGE * head + headPattern - HEAD_THRESHOLD) * hasHead,
        vec2(washAmount, residueAmount) + patterns.web - 1.0), 0.0);
}

Foam foamAt(SeaPixel pixel, FoamPatterns patterns, vec3 ages, Slopes slopes) {
    // For heads, wash and residue: the excess at which a film starts, and the optical depths of the film and the body.
    const vec3 FILM_START = vec3(0.05, 0.16, 0.13), FILM_DEPTH = vec3(0.15, 0.09, 0.05), BODY_DEPTH = vec3(6.0, 1.2, 1.6);
    const vec2 EDGE_WIDTHS = vec2(0.05, 0.25); // The excess over which a film fades in, near and distant.
    const float FRESH_WASH_DEPTH = 2.2; // Added to the body's optical depth by a full amount of wash.
    const float CORE_PER_EXCESS = 2.5;
    const vec2 BUBBLE_FADE_LEVELS = vec2(-1.0, 2.5); // Between these filter levels, bubbles fade
    const float FAR_BUBBLE_SHARE = 0.35; // to this fraction.
    float distant = saturate(1.0 + pixel.level / 4.0); // From 0 at a filter width of 1/16 m, to 1 at 1 m.
    vec3 excess = foamExcess(patterns, ages, slopes, distant);
    // A thin film with a firm edge surrounds the soft body: all edge looks like paint, and all body like smoke.
    float edge = mix(EDGE_WIDTHS.x, EDGE_WIDTHS.y, distant);
    vec3 film = smoothstep(max(FILM_START - edge * vec3(0.0, 1.0, 0.5), 0.0), FILM_START + edge, excess);
    float washDepth = (BODY_DEPTH.y + FRESH_WASH_DEPTH * ages.y) * square(excess.y);
    float thinDepth = washDepth + BODY_DEPTH.z * square(excess.z) + dot(film, FILM_DEPTH);
    float holes = (0.3 + 1.8 * square(patterns.fine.x)) * (1.0 + 1.7 * patterns.grain);
    float headDepth = BODY_DEPTH.x * square(excess.x) * (0.35 + 1.3 * patterns.tumble.x);
    // Foam that is too distant to resolve has a mean optical depth, which is less when seen from above.
    float unresolved = saturate(0.2 + 0.5 * pixel.level);
    float meanDepth = 0.7 * ages.x + 0.1 * ages.y;
    float steepViewLoss = 0.6 * saturate(-3.0 * pixel.ray.y);
    float depth = headDepth + thinDepth * holes + unresolved * meanDepth * (1.0 - steepViewLoss);

    Foam foam;
    foam.opacity = 1.0 - exp(-depth);
    foam.core = saturate(CORE_PER_EXCESS * excess.x);
    float bubbleNoise = 0.4 + 0.6 * (patterns.broad.w + patterns.web);
    foam.bubbles = saturate(dot(ages, BUBBLES_PER_AGE)) * bubbleNoise
        * mix(FAR_BUBBLE_SHARE, 1.0, fadeOut(BUBBLE_FADE_LEVELS.x, BUBBLE_FADE_LEVELS.y, pixel.level));
    return foam;
}

vec3 foamRadiance(SeaPixel pixel, FoamPatterns patterns, Foam foam, Slopes slopes, Light light) {
    const float LIGHT_WRAP = 0.2, BACKLIGHT_GAIN = 0.4; // Sunlight scatters past the terminator, and through the foam.
    const float MIN_RELIEF_STEP = 0.06; // In metres.
    const float RELIEF_GAIN = 1.3, SUN_RELIEF = 0.6, SKY_RELIEF = 0.5; // Overall, and on each kind of light.
    const vec3 FLAT_TINT = vec3(0.85), BILLOW_TINT = vec3(1.3); // Outside a breaker's core, and on the billows in it.
    const float SIDE_GAIN = 0.13; // At night, the side lights keep foam the brightest thing on the sea, even in shadow.
    const float NIGHT_KEY_GAIN = 0.5; // With all of the key light too, it would seem to glow.
    // Relief comes from the slope of the billows towards the sun.
    vec2 sunward = pixel.rest + normalize(sunDirection.xz + 1e-6) * max(MIN_RELIEF_STEP, exp2(pixel.level));
    float beyond = foam.core > 0.0 ? patternAt(broadTiling, sunward, pixel.level - 0.5 - BROAD_LEVEL).y : 0.0;
    float relief = RELIEF_GAIN * (patterns.broad.y - beyond) * foam.core;
    vec3 normal = normalOf(0.5 * (slopes.mean + slopes.waves));
    float billowHeight = 0.9 * patterns.billows + 0.3 * patterns.tumble.w + 0.25 * patterns.tumble.x
        + 0.45 * patterns.bubble.y - 0.425; // The offset centres the sum near a half.
    vec3 shape = mix(FLAT_TINT, mix(HOLLOW_TINT, BILLOW_TINT, saturate(billowHeight)), foam.core);
    float wrapped = saturate((dot(normal, sunDirection) + LIGHT_WRAP + SUN_RELIEF * relief) / (1.0 + LIGHT_WRAP))
        + BACKLIGHT_GAIN * backlight(pixel);
    float skyFacing = 0.6 + 0.4 * normal.y;
    vec3 incident = light.sky * skyFacing * (1.0 + SKY_RELIEF * relief)
        + light.sun * wrapped * mix(1.0, NIGHT_KEY_GAIN, darkness) / PI;
    incident += SIDE_GAIN * light.side * light.skyTransmittance;
    float whiteness = saturate(1.5 * foam.opacity);
    return FOAM_ALBEDO * (shape * incident * mix(THIN_TINT, vec3(1.0), whiteness) + light.local);
}
