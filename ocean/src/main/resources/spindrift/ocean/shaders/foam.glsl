// Foam as a material: each age's amount thresholds a lace, and the result is lit like any matt surface.
#include "engine/hash.glsl"
#include "ocean/water.glsl"

const float FOAM_ALBEDO = 0.9;
const vec3 THIN_TINT = vec3(0.62, 0.92, 1.0);
const vec3 HOLLOW_TINT = vec3(0.42, 0.56, 0.62);
// What bubbles under the surface add to the water's colour.
const vec3 BUBBLE_COLOUR = vec3(0.025, 0.065, 0.07);
const float STREAK_LEVEL = log2(90.0 / 1024.0);
const float FINE_LEVEL = log2(7.3 / 1024.0);
const float TUMBLE_LEVEL = log2(2.9 / 1024.0);
const float GRAIN_LEVEL = log2(2.3 / 1024.0);
const float BUBBLE_LEVEL = log2(0.83 / 1024.0);

uniform mat3x2 streakTiling;
uniform mat3x2 fineTiling;
uniform mat3x2 grainTiling;
uniform mat3x2 bubbleTiling;
uniform mat3x2 tumbleTiling;
uniform float capThreshold;
uniform float residueStrength;
uniform float streakStrength;

// The lace at each of its scales. In each, x is the web, y billows, and z and w plain noise.
struct Laces {
    vec4 mask;
    vec4 streak;
    vec4 broad;
    vec4 fine;
    // Follows the moved surface and not the resting water, so that it rolls down a breaker's face.
    vec4 tumble;
    vec4 bubble;
    float grain;
    float web;
    float billows;
};

struct Foam {
    float opacity;
    // 1 in a breaker's solid heart.
    float core;
    float bubbles;
};

vec4 laceAt(mat3x2 tiling, vec2 position, float level) {
    return textureLod(foamPattern, tiled(tiling, position), stepped(level, 0.5));
}

Laces lacesAt(SeaPixel pixel) {
    // A little sharper than the filter allows: the thresholds below would otherwise blur into smoke.
    float level = pixel.level - 0.5;
    Laces laces;
    laces.mask = laceAt(maskTiling, pixel.rest, max(pixel.level, 1.0));
    laces.broad = laceAt(broadTiling, pixel.rest, level - BROAD_LEVEL);
    laces.fine = laceAt(fineTiling, pixel.rest, level - FINE_LEVEL);
    vec2 wavering = pixel.rest + 1.4 * (laces.broad.zw - 0.5);
    laces.streak = laceAt(streakTiling, wavering, pixel.level - STREAK_LEVEL);
    vec2 moved = pixel.ray.xz * pixel.range - 1.1 * pixel.height * downwind;
    laces.tumble = laceAt(tumbleTiling, moved, 0.5 * (log2(pixel.narrow) + pixel.level) - TUMBLE_LEVEL);
    laces.bubble = laceAt(bubbleTiling, pixel.rest, level - BUBBLE_LEVEL);
    vec4 grain = laceAt(grainTiling, pixel.rest, level - GRAIN_LEVEL);
    laces.grain = 0.55 * (grain.x - 0.5) + 0.2 * (grain.y - 0.5) + 0.4 * (laces.bubble.x - 0.5);
    laces.web = saturate(0.64 * laces.broad.x + 0.36 * laces.fine.x + 0.14 * laces.grain);
    laces.billows = 0.4 * laces.broad.y + 0.3 * laces.fine.y + 0.3 * laces.tumble.y;
    return laces;
}

// From the air, the history's tile would show as rows of whitecaps. So there each patch of far sea reads its own part of
// the tile. Gives that offset, and a share that fades the patch out while it changes over.
vec3 shuffle(SeaPixel pixel, Laces laces) {
#ifdef LOW_EYE
    return vec3(0.0, 0.0, 1.0);
#endif
    const int PATCHES = 4;
    vec2 place = tiled(maskTiling, pixel.rest) * float(PATCHES) + 0.5 * laces.mask.zw;
    vec3 chance = hashUnit3(hashCell(0, ivec2(floor(place)) & (PATCHES - 1)));
    float past = saturate(eyeHeight / 300.0 - 0.2) * saturate(pixel.range / 900.0 - 0.3) - mix(0.1, 0.9, chance.z);
    return vec3(past > 0.0 ? 401.0 * chance.xy : vec2(0.0), saturate(abs(past) / 0.08));
}

// Heads, wash and residue. The look-up wanders, which hides the history's texels.
vec3 foamAges(SeaPixel pixel, Laces laces) {
    vec2 position = pixel.rest + 1.1 * (laces.broad.zw - 0.5) + 0.3 * (laces.fine.zw - 0.5);
    vec3 moved = shuffle(pixel, laces);
    return twoTaps(foamAmounts, foamTiling, position + moved.xy, pixel, FOAM_LEVEL).xyz * foamMask(laces.mask) * moved.z;
}

// How far each age stands above the lace. All three are exactly 0 where there is no foam.
vec3 foamExcess(Laces laces, vec3 ages, Slopes slopes, float distant) {
    float squeeze = (slopes.compression.y + 0.6 * slopes.compression.z) * inversesqrt(slopeVariances.y + 0.36 * slopeVariances.z);
    float gathered = clamp(1.0 + 0.28 * squeeze, 0.3, 1.8);
    float patchy = gathered * (0.55 + 0.45 * (laces.broad.w + laces.streak.w));
    // The sharpest small crests wear caps of their own, which leave nothing behind.
    float sharpness = 0.6 * slopes.compression.x * inversesqrt(slopeVariances.x) + 0.8 * squeeze;
    float cap = 0.8 * saturate(0.55 * (sharpness - capThreshold + 1.2 * ages.y + 0.6 * ages.z)) * foamMask(laces.mask);
    float head = min(max(ages.x * patchy, cap), 1.0);
    float streak = smoothstep(0.45, 1.0, laces.streak.x);
    float residue = gathered * (ages.z * residueStrength * (0.3 + streak) + streakStrength * streak * (0.5 + 0.5 * laces.mask.w));

    float headLace = mix(laces.billows, laces.web, 0.55) + 0.2 * laces.grain + 0.3 * (laces.tumble.x - 0.5) + 0.15 * (laces.tumble.w - 0.5);
    // Mipmaps flatten the lace, and thin foam would vanish with range if it were not helped.
    float washAmount = 0.72 * sqrt(ages.y) * patchy + (0.06 * laces.grain + 0.1 * distant) * saturate(6.0 * ages.y);
    float residueAmount = 0.52 * sqrt(min(residue, 1.6)) + 0.08 * distant * saturate(4.0 * residue);
    return max(vec3((0.95 * head + headLace - 0.9) * saturate(6.0 * head), vec2(washAmount, residueAmount) + laces.web - 1.0), 0.0);
}

Foam foamAt(SeaPixel pixel, Laces laces, vec3 ages, Slopes slopes) {
    float distant = saturate(1.0 + pixel.level / 4.0);
    vec3 excess = foamExcess(laces, ages, slopes, distant);
    // A thin film with a firm edge goes round the soft body: all edge looks like paint, and all body like smoke.
    float edge = mix(0.05, 0.25, distant);
    vec3 film = smoothstep(max(vec3(0.05, 0.16, 0.13) - edge * vec3(0.0, 1.0, 0.5), 0.0), vec3(0.05, 0.16, 0.13) + edge, excess);
    float thin = (1.2 + 2.2 * ages.y) * square(excess.y) + 1.6 * square(excess.z) + dot(film, vec3(0.15, 0.09, 0.05));
    float holes = (0.3 + 1.8 * square(laces.fine.x)) * (1.0 + 1.7 * laces.grain);
    float depth = 6.0 * square(excess.x) * (0.35 + 1.3 * laces.tumble.x) + thin * holes
        + saturate(0.2 + 0.5 * pixel.level) * (0.7 * ages.x + 0.1 * ages.y) * (1.0 - 0.6 * saturate(-3.0 * pixel.ray.y));

    Foam foam;
    foam.opacity = 1.0 - exp(-depth);
    foam.core = saturate(2.5 * excess.x);
    foam.bubbles = saturate(dot(ages, vec3(0.7, 0.9, 0.15))) * (0.4 + 0.6 * (laces.broad.w + laces.web))
        * mix(0.35, 1.0, fadeOut(-1.0, 2.5, pixel.level));
    return foam;
}

vec3 foamRadiance(SeaPixel pixel, Laces laces, Foam foam, Slopes slopes, Light light) {
    // Billows rise towards the sun or fall away from it.
    vec2 sunward = pixel.rest + normalize(sunDirection.xz + 1e-6) * max(0.06, exp2(pixel.level));
    float beyond = laceAt(broadTiling, sunward, pixel.level - 0.5 - BROAD_LEVEL).y;
    float relief = 1.3 * (laces.broad.y - beyond) * foam.core;
    vec3 normal = normalOf(0.5 * (slopes.mean + slopes.waves));
    float raised = 0.9 * laces.billows + 0.3 * laces.tumble.w + 0.25 * laces.tumble.x + 0.45 * laces.bubble.y - 0.425;
    vec3 shape = mix(vec3(0.85), mix(HOLLOW_TINT, vec3(1.3), saturate(raised)), foam.core);
    float wrapped = saturate((dot(normal, sunDirection) + 0.2 + 0.6 * relief) / 1.2) + 0.4 * backlight(pixel);
    vec3 falling = light.sky * (0.6 + 0.4 * normal.y) * (1.0 + 0.5 * relief) + light.sun * wrapped / PI;
    return FOAM_ALBEDO * shape * falling * mix(THIN_TINT, vec3(1.0), saturate(1.5 * foam.opacity));
}
