// The pattern of a film of water or foam that is tearing: round holes grow until only strands are left between them,
// and then only drops where the strands met.
#include "engine/common.glsl"
#include "engine/hash.glsl"

const int LACE_PERIOD = 64; // In cells.

// Returns how deep a point is within its hole: about 0.6 in the middle of a Voronoi cell, 0 on an edge, and a little
// less at a corner. A smooth minimum rounds the holes.
float holeDepth(vec2 point, int seed) {
    const float ROUNDING = 7.0;
    ivec2 home = ivec2(floor(point));
    vec2 within = fract(point);
    float sum = 0.0;
    vec2 nearest = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 offset = ivec2(i % 3, i / 3) - 1;
        vec3 random = hashUnit3(hashCell(seed, (home + offset) & (LACE_PERIOD - 1)));
        float weight = exp(-ROUNDING * distance(vec2(offset) + 0.1 + 0.8 * random.xy, within));
        sum += weight;
        nearest = weight > nearest.x ? vec2(weight, random.z) : nearest;
    }
    float depth = -log(max(sum / nearest.x - 1.0, 1e-4)) / ROUNDING;
    // Some holes open much later than others.
    return depth > 0.0 ? depth * (0.35 + 0.95 * nearest.y) : depth;
}

// Returns the fraction of a pixel that lace covers (x), and how near the middle of a strand it is, from 0 to 1 (y).
// `width` is 0.7 for a whole film, 0.1 for strands, 0 for drops, and -0.12 for nothing. `footprint` is in cells.
vec2 laceAt(vec2 point, float width, float footprint, int seed) {
    const float FINE_CELLS = 3.0;
    float coarse = width - holeDepth(point, seed);
    // Smaller holes open in what is left, and fray its edges.
    float fine = (0.06 + 1.3 * width + 0.9 * coarse - holeDepth(FINE_CELLS * point + 0.5, seed + 1)) / FINE_CELLS;
    float inside = min(coarse, fine);
    float sharp = smoothstep(-1.0, 1.0, inside / (footprint + 0.004));
    float mean = saturate(0.16 + 2.0 * width) * smoothstep(-0.12, 0.02, width);
    float distant = smoothstep(0.15, 0.6, footprint);
    return mix(vec2(sharp, saturate(inside / 0.1)), vec2(mean, 0.5), distant);
}
