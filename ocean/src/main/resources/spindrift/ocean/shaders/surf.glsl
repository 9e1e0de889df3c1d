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
    const float DEPTH_NOISE = 0.07; // In metres. It makes the bore's front ragged.
    const float FULL_SWASH = 0.1; // A lower swash, in metres, makes less foam.
    const vec2 FRONT_AGES = vec2(0.03, 0.08), HEAD_AGES = vec2(0.08, 0.3); // In periods: foam appears, then heads fade.
    const vec2 BOOST_LEVELS = vec2(-2.5, 0.0); // The filter levels over which a distant line is boosted.
    float age = swashAge(Bed(bed.depth + DEPTH_NOISE * (patterns.broad.z - 0.5), bed.sunlit, bed.shelter, bed.rock),
        pixel.ray.xz * pixel.range);
    // A bore breaks in water about as deep as it is high, and not along all its length at once.
    float patchNoise = 0.45 + 0.6 * patterns.streak.z + 0.4 * patterns.broad.z;
    float breakingDepth = (CALM_DEPTH + EXPOSURE_DEPTH * exposure) * patchNoise;
    float bore = fadeOut(0.3 * breakingDepth, breakingDepth, bed.depth) * smoothstep(0.0, FULL_SWASH, swashHeight)
        * smoothstep(FRONT_AGES.x, FRONT_AGES.y, age);
    // With distance the pattern's peaks are filtered away, so the line is boosted, or it would vanish.
    float distantBoost = 0.3 * smoothstep(BOOST_LEVELS.x, BOOST_LEVELS.y, pixel.level);
    float head = min(0.6 + 0.35 * exposure + distantBoost, 1.0) * fadeOut(HEAD_AGES.x, HEAD_AGES.y, age);
    return bore * vec3(head, BORE_WASH * square(1.0 - age) * (1.0 - age), BORE_RESIDUE * (1.0 - age));
}

// Returns the foam against rock. `surge` is 1 under a crest, which the rock throws back.
vec3 rockAges(FoamPatterns patterns, Bed bed, float exposure, float surge) {
    const vec2 REACH = vec2(0.68, 1.08); // Scales the foam's reach from the rock, in a calm and at full exposure.
    const float ONSET_EXPOSURE = 0.06; // The foam fades in up to this.
    float patchNoise = 0.7 + 0.4 * patterns.broad.z;
    float near = bed.rock * (2.0 - bed.rock) * patchNoise * mix(REACH.x, REACH.y, exposure);
    float head = smoothstep(0.3, 0.9, near) * (0.45 + 0.55 * surge);
    float wash = near * (0.55 + 0.45 * surge);
    float residue = 0.8 * near;
    return smoothstep(0.0, ONSET_EXPOSURE, exposure) * min(vec3(head, wash, residue), 1.0);
}

// Returns the foam of a high sea that breaks over a shelf.
vec3 breakerAges(SeaPixel pixel, FoamPatterns patterns, Bed bed, float arriving) {
    const vec2 HEAD_CRESTS = vec2(0.12, 0.38), WASH_CRESTS = vec2(-0.15, 0.25); // Heights, in local significant heights.
    const vec2 SHORE_DEPTHS = vec2(0.05, 0.6); // Breakers fade in between these depths.
    const float LINE_RISE = 0.06; // In periods: a line of broken water appears by this age,
    const vec2 LINE_AGES = vec2(0.15, 0.6); // and fades between these.
    const float BREAKER_RESIDUE = 0.7;
    float zone = smoothstep(BREAKING_HEIGHTS.x, BREAKING_HEIGHTS.y, arriving)
        * smoothstep(BREAKING_RATIOS.x, BREAKING_RATIOS.y, arriving / max(bed.depth, 0.1))
        * smoothstep(SHORE_DEPTHS.x, SHORE_DEPTHS.y, bed.depth);
    float localWaveHeight = significantHeight * waveShares(bed).x + 0.2;
    float crest = pixel.height / localWaveHeight + 0.25 * (patterns.broad.z - 0.5);
    // Broken waves run in along the contours, ragged and in sets.
    float raggedDepth = bed.depth * (0.35 + 0.25 * patterns.broad.z);
    float age = swashAge(Bed(raggedDepth, bed.sunlit, bed.shelter, bed.rock), pixel.ray.xz * pixel.range);
    float inSet = smoothstep(0.25, 0.55, patterns.streak.z);
    float line = smoothstep(0.0, LINE_RISE, age) * fadeOut(LINE_AGES.x, LINE_AGES.y, age) * inSet;
    float head = max(smoothstep(HEAD_CRESTS.x, HEAD_CRESTS.y, crest), 1.15 * line);
    float wash = 0.5 + 0.45 * max(smoothstep(WASH_CRESTS.x, WASH_CRESTS.y, crest), line);
    return zone * vec3(head, wash, BREAKER_RESIDUE);
}

// Returns a broad wash over the shallows and around rock. At night, the thin lines of bores alone would look drawn.
vec3 nightWashAges(FoamPatterns patterns, Bed bed, float exposure) {
    const float CALM_DEPTH = 1.0, EXPOSURE_DEPTH = 3.2, SHELTER_LOSS = 0.6; // How deep it reaches.
    const float ONSET_EXPOSURE = 0.3;
    const vec3 AMOUNTS = vec3(0.65, 1.0, 0.9);
    float patchNoise = 0.2 + patterns.streak.z + 0.6 * patterns.broad.z;
    float reach = (CALM_DEPTH + EXPOSURE_DEPTH * exposure) * patchNoise * (1.0 - SHELTER_LOSS * bed.shelter);
    float wash = max(square(fadeOut(0.0, reach, bed.depth)), sqrt(bed.rock));
    return wash * smoothstep(0.0, ONSET_EXPOSURE, exposure) * AMOUNTS * vec3(patterns.streak.z, 1.0, 1.0);
}

// Returns all the shore's heads, wash and residue, to combine with those of whitecaps.
vec3 surfAges(SeaPixel pixel, FoamPatterns patterns, Bed bed) {
    const vec2 HIGH_SEA = vec2(1.5, 3.0); // Shelter weakens between these significant heights.
    const float EXPOSURE_HEIGHT = 0.45; // Exposure saturates with the arriving height, on this scale in metres.
    const float NIGHT_EXPOSURE = 1.1, NIGHT_HEAD_LOSS = 0.2;
    const float MIN_SURGE_MIP = 1.5; // Keeps the surge smooth.
    // Any coast has a shelter of about a half. A high sea still comes in there, as broken water.
    float shelterScale = mix(1.0, 0.85 * square(bed.shelter), smoothstep(HIGH_SEA.x, HIGH_SEA.y, significantHeight));
    float arriving = significantHeight * (1.0 - SHELTER_LOSSES.x * bed.shelter * shelterScale);
    float exposure = min(1.25 * arriving / (arriving + EXPOSURE_HEIGHT), 1.0);
    // Use the open sea's crests, since those by the rock have been damped.
    float mip = max(pixel.level - CASCADE_LEVELS.x, MIN_SURGE_MIP);
    float compression = atlasLod(slopes0, cascadeUv(0, pixel.rest), mip + 0.5).w;
    float surge = saturate(0.45 + 0.5 * compression * inversesqrt(slopeVariances.x));
    // At night little else shows where the coast is, so the surf reaches further.
    exposure *= 1.0 + NIGHT_EXPOSURE * darkness;
    vec3 ages = max(max(boreAges(pixel, patterns, bed, exposure), rockAges(patterns, bed, exposure, surge)),
        breakerAges(pixel, patterns, bed, arriving));
    ages.x *= 1.0 - NIGHT_HEAD_LOSS * darkness;
    return max(ages, darkness * nightWashAges(patterns, bed, exposure));
}

// Returns the rim's opacity, where the pixel's ray hits an opaque surface after `run` metres of water.
float rimOpacity(SeaPixel pixel, FoamPatterns patterns, Bed bed, float run) {
    const float WIDTH = 0.14, ROCK_WIDENING = 2.0; // The rim covers water about this deep, and deeper against rock.
    const float MIN_SINE = 0.08; // Keeps the rim narrow for a grazing ray.
    const float FULL_SEA_HEIGHT = 1.5; // The rim is narrower below this significant height.
    const vec2 SOFTNESS = vec2(0.04, 0.35), SOFTNESS_LEVELS = vec2(-6.0, -1.0); // Its edge, at these filter levels.
    float gap = run * (max(-pixel.ray.y, 0.0) + MIN_SINE);
    float seaScale = 0.6 + 0.4 * smoothstep(0.0, FULL_SEA_HEIGHT, significantHeight);
    float width = WIDTH * (0.5 + patterns.broad.w) * seaScale * (1.3 + ROCK_WIDENING * bed.rock);
    // With distance it is drawn about one pixel wide, and fainter.
    float drawn = max(width, 0.8 * pixel.narrow);
    float closeness = saturate(1.0 - gap / drawn);
    float web = 0.55 * patterns.fine.x + 0.25 * patterns.tumble.x + 0.1 + 0.65 * patterns.grain;
    float excess = web + 0.7 * closeness - 1.0;
    float softness = mix(SOFTNESS.x, SOFTNESS.y, smoothstep(SOFTNESS_LEVELS.x, SOFTNESS_LEVELS.y, pixel.level));
    float outerFade = saturate(5.0 * closeness);
    float rim = smoothstep(-softness, softness, excess) * outerFade;
    float body = saturate(0.62 + 1.1 * patterns.grain + 0.7 * excess);
    float innerFade = smoothstep(0.0, 0.04 * width, gap);
    return body * rim * sqrt(width / drawn) * innerFade;
}
