// The glitter of point and spot lights, of which dozens may reach a pixel. Reading a light costs far more than its lobe
// does. So each pixel of a 2x2 quad reads every fourth light, evaluates it for all four, and hands on the results.
#include "ocean/water.glsl"

// Returns a light's glints on four facets, each of which is a slope and a Gaussian's exponent. This is `glitter`
// without the terms that matter little for a lamp.
mat4x3 lampGlints(LightSample source, vec3 ray, mat3x4 facets) {
    vec3 halfway = source.direction - ray;
    vec2 slope = halfway.xz / max(halfway.y, 1e-3);
    vec4 errorX = facets[0] + slope.x, errorZ = facets[1] + slope.y;
    return outerProduct(source.irradiance * waterFresnel(0.5 * length(halfway)), exp(facets[2] * (errorX * errorX + errorZ * errorZ)));
}

vec3 lampGlitter(SeaPixel pixel, Slopes slopes, vec2 tilt, vec2 grain) {
    const float MAX_LAMP_GLINT = 6.0;
    float variance = slopes.variance * glitterSmoothness + finestVariance;
    vec2 slope = slopes.mean + grain * sqrt(2.0 * slopes.variance * (1.0 - glitterSmoothness));
    // A pixel of the quad may have no sea, and must not hand on a NaN.
    vec3 own = pixel.range > 0.0 ? vec3(slope, -0.5 / variance) : vec3(0.0, 0.0, -1.0);
    vec3 beside = acrossX(own);
    mat3x4 facets = transpose(mat4x3(own, beside, acrossY(own), acrossY(beside)));
    facets[2] = min(facets[2], 0.0);

    float range = ofFirstPixel(vec3(pixel.range)).x;
    ivec3 entries = ivec3(ofFirstPixel(vec3(glitteringLights(pixel.ray * pixel.range) * int(pixel.range > 0.0))));
    int lane = quadLane();
    mat4x3 sums = mat4x3(0.0);
    for (int entry = entries.x + lane; entry < entries.y; entry += 4) {
        sums += lampGlints(sampleGlitteringLight(entry, true, pixel.ray, range), pixel.ray, facets);
    }
    for (int entry = entries.y + lane; entry < entries.z; entry += 4) {
        sums += lampGlints(sampleGlitteringLight(entry, false, pixel.ray, range), pixel.ray, facets);
    }
    vec3 sum = max(sums[0] + acrossX(sums[1]) + acrossY(sums[2] + acrossX(sums[3])), 0.0)
        / (4.0 * TAU * variance * max(tilt.x * max(length(pixel.ray.xz), 1e-3), 0.02));
    return sum / (1.0 + max(sum.r, max(sum.g, sum.b)) / MAX_LAMP_GLINT);
}
