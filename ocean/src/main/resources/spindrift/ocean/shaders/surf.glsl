// The foam of the shore: bores that run up a beach, surf against rock, breakers over a shelf, and a rim round all that
// is barely covered.
#include "ocean/foam.glsl"
#include "ocean/shoal.glsl"

// Each of these three gives heads, wash and residue. `exposure` runs from 0 in a calm to 1 in a fresh breeze.
vec3 boreAges(SeaPixel pixel, Laces laces, Bed bed, float exposure) {
    float age = swashAge(Bed(bed.depth + 0.07 * (laces.broad.z - 0.5), bed.sunlit, bed.shelter, bed.rock), pixel.ray.xz * pixel.range);
    // A bore breaks in water about as deep as it is high, and not along all its length at once.
    float breakingDepth = (0.65 + 1.6 * exposure) * (0.45 + 0.6 * laces.streak.z + 0.4 * laces.broad.z);
    float bore = fadeOut(0.3 * breakingDepth, breakingDepth, bed.depth) * smoothstep(0.0, 0.1, swashHeight) * smoothstep(0.03, 0.08, age);
    // Far off, the lace has no peaks left to stand on, and the line would vanish.
    float head = 0.6 + 0.35 * exposure + 0.3 * smoothstep(-2.5, 0.0, pixel.level);
    return bore * vec3(min(head, 1.0) * fadeOut(0.08, 0.3, age), 0.9 * square(1.0 - age) * (1.0 - age), 0.3 * (1.0 - age));
}

// `surge` is 1 under a crest, which the rock throws back.
vec3 rockAges(Laces laces, Bed bed, float exposure, float surge) {
    float near = bed.rock * (2.0 - bed.rock) * (0.7 + 0.4 * laces.broad.z) * mix(0.68, 1.08, exposure);
    return smoothstep(0.0, 0.06, exposure) * min(vec3(smoothstep(0.3, 0.9, near) * (0.45 + 0.55 * surge), near * (0.55 + 0.45 * surge), 0.8 * near), 1.0);
}

// A high sea loses its height over a shelf by breaking there.
vec3 breakerAges(SeaPixel pixel, Laces laces, Bed bed, float arriving) {
    float zone = smoothstep(1.2, 2.6, arriving) * smoothstep(0.22, 0.55, arriving / max(bed.depth, 0.1)) * smoothstep(0.05, 0.6, bed.depth);
    float crest = pixel.height / (significantHeight * waveShares(bed).x + 0.2) + 0.25 * (laces.broad.z - 0.5);
    // Broken waves run in along the contours, ragged and in sets.
    float age = swashAge(Bed(bed.depth * (0.35 + 0.25 * laces.broad.z), bed.sunlit, bed.shelter, bed.rock), pixel.ray.xz * pixel.range);
    float line = smoothstep(0.0, 0.06, age) * fadeOut(0.15, 0.6, age) * smoothstep(0.25, 0.55, laces.streak.z);
    return zone * vec3(max(smoothstep(0.12, 0.38, crest), 1.15 * line), 0.5 + 0.45 * max(smoothstep(-0.15, 0.25, crest), line), 0.7);
}

// To go with the ages of the whitecaps.
vec3 surfAges(SeaPixel pixel, Laces laces, Bed bed) {
    // Any coast shelters itself by half. A high sea still comes in there, as broken water.
    float arriving = significantHeight * (1.0 - SHELTER_LOSSES.x * bed.shelter * mix(1.0, 0.85 * square(bed.shelter), smoothstep(1.5, 3.0, significantHeight)));
    float exposure = min(1.25 * arriving / (arriving + 0.45), 1.0);
    // The open sea's crests, since those by the rock have been damped.
    float squeeze = textureLod(slopes0, tiled(cascadeTiling[0], pixel.rest), max(pixel.level - CASCADE_LEVELS.x, 1.5)).w;
    float surge = saturate(0.45 + 0.5 * squeeze * inversesqrt(slopeVariances.x));
    return max(max(boreAges(pixel, laces, bed, exposure), rockAges(laces, bed, exposure, surge)), breakerAges(pixel, laces, bed, arriving));
}

// The rim's opacity, where the pixel's ray meets a solid after `run` metres of water.
float rimOpacity(SeaPixel pixel, Laces laces, Bed bed, float run) {
    const float WIDTH = 0.14;
    float gap = run * (max(-pixel.ray.y, 0.0) + 0.08);
    // Far off it is drawn a pixel wide, and fainter.
    float width = WIDTH * (0.5 + laces.broad.w) * (0.6 + 0.4 * smoothstep(0.0, 1.5, significantHeight)) * (1.3 + 2.0 * bed.rock);
    float drawn = max(width, 0.8 * pixel.narrow);
    float closeness = saturate(1.0 - gap / drawn);
    float web = 0.55 * laces.fine.x + 0.25 * laces.tumble.x + 0.1 + 0.65 * laces.grain;
    float softness = mix(0.04, 0.35, smoothstep(-6.0, -1.0, pixel.level));
    float foamPattern = smoothstep(-softness, softness, web + 0.7 * closeness - 1.0) * saturate(5.0 * closeness);
    float body = saturate(0.62 + 1.1 * laces.grain + 0.7 * (web + 0.7 * closeness - 1.0));
    return body * foamPattern * sqrt(width / drawn) * smoothstep(0.0, 0.04 * width, gap);
}
