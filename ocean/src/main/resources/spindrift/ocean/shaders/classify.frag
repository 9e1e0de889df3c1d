// Finds what the sea's shading needs in each small cell of the image, from one of its pixels. llvmpipe skips no work for
// a branch, so each class has a shader of its own. Writes whether there may be foam (x), sun glitter (y) and
// something in view under the water (w). z is the gust, which is smooth.
// variants: SHORE WAKE
#include "ocean/shallows.glsl"
#include "ocean/surf.glsl"
#include "ocean/wake.glsl"

// Fewer heads, wash, residue and bubbles than these do not show: near, and where the foam's pattern is filtered flat.
const vec4 LEAST_NEAR = vec4(0.02, 0.008, 0.025, 0.01), LEAST_FAR = vec4(0.01, 0.025, 0.12, 0.035);
const vec2 FLAT_LEVELS = vec2(-1.5, 1.0);
const float RIM_DEPTH = 1.2; // The rim of foam around a solid covers no more water than this.
const float DEPTH_MARGIN = 0.5; // In metres.
const float GLITTER_DEVIATIONS = 4.3; // A facet that must tilt further than this to reflect the sun is too rare to show.

uniform vec2 cellPixels;

layout(location = 0) out vec4 cell;

bool mayGlitter(SeaPixel pixel, Slopes slopes, float gust) {
    vec3 halfway = normalize(sunDirection - pixel.ray);
    float rippleGain = rippleGainAt(gust, slopes.compression);
    // The smallest cascade changes within a cell, as the ripples do.
    float variance = slopes.variance + 0.5 * (square(rippleGain) + slopeVariances.z) + finestVariance;
    vec2 slopeError = -halfway.xz / max(halfway.y, 0.02) - slopes.waves;
    return dot(slopeError, slopeError) < square(GLITTER_DEVIATIONS) * variance;
}

void main() {
    // A cell's middle is between two pixels, where an interpolated position would round differently on each driver.
    ivec2 texel = ivec2(gl_FragCoord.xy * cellPixels);
    vec2 uv = (vec2(texel) + 0.5) / viewSize;
    SeaPixel pixel = seaPixel(texel, uv);
    FoamPatterns patterns = foamPatternsAt(pixel);
    float gust = 0.65 * patterns.mask.z + 0.35 * patterns.streak.z;
    // The fine pattern only moves the ages by a few centimetres, and is not worth reading.
    patterns.fine = FLAT_PATTERNS.fine;
    vec3 ages = foamAges(pixel, patterns);
    bool foamy = false;
    bool shallow = false;
#ifdef SHORE
    Bed bed = bedAt(pixel.ray.xz * pixel.range);
    vec3 shares = waveShares(bed);
    ages = max(ages * square(shares.x), surfAges(pixel, patterns, bed));
    vec4 behind = opaqueAt(uv);
    float gap = pathToOpaque(pixel, behind) * max(-pixel.ray.y, 0.0);
    shallow = behind.a > 0.0 || bedOpacity(bed.depth + min(pixel.height, 0.0) - DEPTH_MARGIN) > 0.0;
    // A pixel of a solid may have a rim beside it.
    foamy = behind.a > 0.0 && (pixel.range == 0.0 || gap < max(RIM_DEPTH * (0.4 + bed.rock), 2.0 * pixel.wide * -pixel.ray.y));
#else
    const vec3 shares = vec3(1.0);
#endif
#ifdef WAKE
    Wake wake = wakeAt(pixel, patterns);
    ages = max(ages, wake.ages);
    foamy = foamy || wake.ages.z > 0.0;
#endif
    Slopes slopes = waveSlopes(pixel, gust, shares);
    bool sea = pixel.range > 0.0;
    vec4 amounts = vec4(foamCover(patterns, ages, slopes).xyz, dot(ages, BUBBLES_PER_AGE));
    vec4 least = mix(LEAST_NEAR, LEAST_FAR, smoothstep(FLAT_LEVELS.x, FLAT_LEVELS.y, pixel.level));
    foamy = foamy || (sea && any(greaterThan(amounts, least)));
    bool glittering = sea && mayGlitter(pixel, slopes, gust);
#ifdef WAKE
    glittering = glittering || wake.slope != vec2(0.0);
#endif
    cell = vec4(foamy, glittering, sea ? gust : 0.5, shallow);
}
