// The foam of the shore: bores that run up a beach, surf against rock, and a rim round all that is barely covered.
#include "ocean/foam.glsl"
#include "ocean/shoal.glsl"

// Heads, wash and residue, to go with those of the whitecaps.
vec3 surfAges(SeaPixel pixel, Laces laces, Bed bed) {
    float exposure = smoothstep(0.05, 2.2, significantHeight * (1.0 - 0.8 * bed.shelter));
    float age = swashAge(Bed(bed.depth + 0.07 * (laces.broad.z - 0.5), bed.sunlit, bed.shelter, bed.rock), pixel.ray.xz * pixel.range);
    // A bore breaks in water about as deep as it is high, and not along all its length at once.
    float breakingDepth = (0.35 + 1.7 * exposure) * (0.45 + 0.6 * laces.streak.z + 0.4 * laces.broad.z);
    float bore = fadeOut(0.3 * breakingDepth, breakingDepth, bed.depth) * smoothstep(0.0, 0.1, swashHeight) * smoothstep(0.03, 0.08, age);
    vec3 beach = bore * vec3((0.45 + 0.4 * exposure) * fadeOut(0.08, 0.24, age), 0.75 * square(1.0 - age) * (1.0 - age), 0.3 * (1.0 - age));

    // Rock throws back each crest of the open sea as it arrives.
    float crest = textureLod(slopes0, tiled(cascadeTiling[0], pixel.rest), max(pixel.level - CASCADE_LEVELS.x, 1.5)).w;
    float surge = saturate(0.45 + 0.4 * crest * inversesqrt(slopeVariances.x));
    float near = bed.rock * (0.6 + 0.4 * laces.broad.z);
    vec3 rock = sqrt(exposure) * vec3(smoothstep(0.55, 1.0, near) * surge, square(near) * (0.2 + 0.7 * surge) * near, 0.5 * square(near));
    return max(beach, rock);
}

// The rim's opacity, where the pixel's ray meets a solid after `run` metres of water.
float rimOpacity(SeaPixel pixel, Laces laces, float run) {
    const float WIDTH = 0.11;
    float gap = run * (max(-pixel.ray.y, 0.0) + 0.08);
    // Far off it is drawn a pixel wide, and fainter.
    float width = WIDTH * (0.5 + laces.broad.w) * (0.6 + 0.4 * smoothstep(0.0, 1.5, significantHeight));
    float drawn = max(width, 0.8 * pixel.narrow);
    float closeness = saturate(1.0 - gap / drawn);
    float web = 0.55 * laces.fine.x + 0.25 * laces.tumble.x + 0.1 + 0.5 * laces.grain;
    float softness = mix(0.04, 0.35, smoothstep(-6.0, -1.0, pixel.level));
    float lace = smoothstep(-softness, softness, web + 0.62 * closeness - 1.0) * saturate(5.0 * closeness);
    return 0.85 * lace * sqrt(width / drawn) * smoothstep(0.0, 0.04 * width, gap);
}
