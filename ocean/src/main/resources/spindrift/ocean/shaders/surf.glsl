// Shore foam: bores that run up a beach, surf against rock, breakers over a shelf, and a rim around anything that is
// barely covered.
#include "ocean/foam.glsl"
#include "ocean/shoal.glsl"

const vec2 BREAKING_HEIGHTS = vec2(1.2, 2.6); // Waves start to break over a shelf between these significant heights,
const vec2 BREAKING_RATIOS = vec2(0.22, 0.55); // and between these ratios of height to depth.

// Returns the heads, wash and residue of bores. `exposure` runs from 0 in a calm to 1 in a fresh breeze.
vec3 boreAges(SeaPixel pixel, FoamPatterns patterns, Bed bed, float exposure) {
    const float CALM_DEPTH = 0.65, EXPOSURE_DEPTH = 1.6; // The breaking depth in a calm, and what full exposure adds.
    const float BORE_WASH = 0.9, BORE_RESIDUE = 0.3; // The amounts just behind a bore.
    float age = swashAge(Bed(bed.depth + 0.07 * (patterns.broad.z - 0.5), bed.sunlit, bed.shelter, bed.rock),
        pixel.ray.xz * pixel.range);
    // A bore breaks in water about as deep as it is high, and not along all its length at once.
    float breakingDepth = (CALM_DEPTH + EXPOSURE_DEPTH * exposure)
        * (0.45 + 0.6 * patterns.streak.z + 0.4 * patterns.broad.z);
    float bore = fadeOut(0.3 * breakingDepth, breakingDepth, bed.depth) * smoothstep(0.0, 0.1, swashHeight)
        * smoothstep(0.03, 0.08, age);
    // With distance the pattern's peaks are filtered away, so the line is boosted, or it would vanish.
    float head = 0.6 + 0.35 * exposure + 0.3 * smoothstep(-2.5, 0.0, pixel.level);
    return bore * vec3(min(head, 1.0) * fadeOut(0.08, 0.3, age), BORE_WASH * square(1.0 - age) * (1.0 - age),
        BORE_RESIDUE * (1.0 - age));
}

// Returns the foam against rock. `surge` is 1 under a crest, which the rock throws back.
vec3 rockAges(FoamPatterns patterns, Bed bed, float exposure, float surge) {
    const vec2 REACH = vec2(0.68, 1.08); // Scales the foam's reach from the rock, in a calm and at full exposure.
    float near = bed.rock * (2.0 - bed.rock) * (0.7 + 0.4 * patterns.broad.z) * mix(REACH.x, REACH.y, exposure);
    return smoothstep(0.0, 0.06, exposure)
        * min(vec3(smoothstep(0.3, 0.9, near) * (0.45 + 0.55 * surge), near * (0.55 + 0.45 * surge), 0.8 * near), 1.0);
}

// Returns the foam of a high sea that breaks over a shelf.
vec3 breakerAges(SeaPixel pixel, FoamPatterns patterns, Bed bed, float arriving) {
    const vec2 HEAD_CRESTS = vec2(0.12, 0.38), WASH_CRESTS = vec2(-0.15, 0.25); // Heights, in local significant heights.
    float zone = smoothstep(BREAKING_HEIGHTS.x, BREAKING_HEIGHTS.y, arriving) * smoothstep(BREAKING_RATIOS.x,
        BREAKING_RATIOS.y, arriving / max(bed.depth, 0.1)) * smoothstep(0.05, 0.6, bed.depth);
    float crest = pixel.height / (significantHeight * waveShares(bed).x + 0.2) + 0.25 * (patterns.broad.z - 0.5);
    // Broken waves run in along the contours, ragged and in sets.
    float age = swashAge(Bed(bed.depth * (0.35 + 0.25 * patterns.broad.z), bed.sunlit, bed.shelter, bed.rock),
        pixel.ray.xz * pixel.range);
    float line = smoothstep(0.0, 0.06, age) * fadeOut(0.15, 0.6, age) * smoothstep(0.25, 0.55, patterns.streak.z);
    return zone * vec3(max(smoothstep(HEAD_CRESTS.x, HEAD_CRESTS.y, crest), 1.15 * line),
        0.5 + 0.45 * max(smoothstep(WASH_CRESTS.x, WASH_CRESTS.y, crest), line), 0.7);
}

// Returns all the shore's heads, wash and residue, to combine with those of whitecaps.
vec3 surfAges(SeaPixel pixel, FoamPatterns patterns, Bed bed) {
    const vec2 HIGH_SEA = vec2(1.5, 3.0); // Shelter weakens between these significant heights.
    const float EXPOSURE_HEIGHT = 0.45; // Exposure saturates with the arriving height, on this scale in metres.
    // Any coast has a shelter of about a half. A high sea still comes in there, as broken water.
    float arriving = significantHeight * (1.0 - SHELTER_LOSSES.x * bed.shelter
        * mix(1.0, 0.85 * square(bed.shelter), smoothstep(HIGH_SEA.x, HIGH_SEA.y, significantHeight)));
    float exposure = min(1.25 * arriving / (arriving + EXPOSURE_HEIGHT), 1.0);
    // Use the open sea's crests, since those by the rock have been damped.
    float compression = textureLod(slopes0, tiled(cascadeTiling[0], pixel.rest), max(pixel.level - CASCADE_LEVELS.x, 1.5)).w;
    float surge = saturate(0.45 + 0.5 * compression * inversesqrt(slopeVariances.x));
    return max(max(boreAges(pixel, patterns, bed, exposure), rockAges(patterns, bed, exposure, surge)),
        breakerAges(pixel, patterns, bed, arriving));
}

// Returns the rim's opacity, where the pixel's ray hits an opaque surface after `run` metres of water.
float rimOpacity(SeaPixel pixel, FoamPatterns patterns, Bed bed, float run) {
    const float WIDTH = 0.14, ROCK_WIDENING = 2.0; // The rim covers water about this deep, and deeper against rock.
    const float MIN_SINE = 0.08; // Keeps the rim narrow for a grazing ray.
    float gap = run * (max(-pixel.ray.y, 0.0) + MIN_SINE);
    // With distance it is drawn one pixel wide, and fainter.
    float width = WIDTH * (0.5 + patterns.broad.w) * (0.6 + 0.4 * smoothstep(0.0, 1.5, significantHeight))
        * (1.3 + ROCK_WIDENING * bed.rock);
    float drawn = max(width, 0.8 * pixel.narrow);
    float closeness = saturate(1.0 - gap / drawn);
    float web = 0.55 * patterns.fine.x + 0.25 * patterns.tumble.x + 0.1 + 0.65 * patterns.grain;
    float softness = mix(0.04, 0.35, smoothstep(-6.0, -1.0, pixel.level));
    float rim = smoothstep(-softness, softness, web + 0.7 * closeness - 1.0) * saturate(5.0 * closeness);
    float body = saturate(0.62 + 1.1 * patterns.grain + 0.7 * (web + 0.7 * closeness - 1.0));
    return body * rim * sqrt(width / drawn) * smoothstep(0.0, 0.04 * width, gap);
}
