// Adds one wake to the layer that wake.glsl reads: its maps, and the water beside its hull, which needs finer detail.
// variants: HULLS
#include "ocean/hull.glsl"
#include "ocean/lace.glsl"
#include "ocean/loop_clock.glsl"
#include "ocean/patterns.glsl"
#include "ocean/pixel.glsl"

const float RIPPLES_PER_LOOP = 1700.0;
const float CARRY_BEAMS = 3.0; // Within this many beams of the hull, the trail follows the hull and not the waves.
const float MIN_CHURN_MIP = 2.0; // Keeps the noise beside the hull smooth.
const float REGION_EDGE = 0.48; // The wake starts to fade this far from its region's centre, in sides.

uniform sampler2D regionWaves;
uniform sampler2D regionFoam;
uniform vec2 regionCentre;
uniform float regionSide;
uniform Hull hull;
uniform mat3x2 churnTiling;

layout(location = 0) out vec4 waves;
layout(location = 1) out vec4 foam;

// Returns the slope of the water that the hull pushes, and of the ripples that its bobbing sends out.
vec2 hullWaves(SeaPixel pixel, vec2 position, float gap, vec4 noise) {
    const float RIPPLE_SLOPE = 0.09;
    const float WAVELENGTH_PER_ROOT_BEAM = 0.4;
    const float RIPPLE_REACH = 4.0, PHASE_NOISE = 0.7; // In wavelengths.
    const vec2 ALIASING_STRIDES = vec2(0.15, 0.4); // Ripples fade out as the stride grows to these, in wavelengths.
    const float MIN_STRIDE = 0.02; // The finite differences' step, in beams.
    const vec2 RIPPLE_FADE = vec2(0.5, 3.0); // Ripples fade out between these headways, in m/s.
    float stride = max(MIN_STRIDE * hull.size.x, exp2(pixel.level));
    vec2 here = toHullPlan(hull, position);
    vec2 east = toHullPlan(hull, position + vec2(stride, 0.0));
    vec2 south = toHullPlan(hull, position + vec2(0.0, stride));
    float lift = hullLift(hull, here);
    vec2 slope = (vec2(hullLift(hull, east), hullLift(hull, south)) - lift) / stride;

    float wavelength = WAVELENGTH_PER_ROOT_BEAM * sqrt(hull.size.x);
    vec2 outwards = normalize(vec2(distanceToHull(hull.size, east), distanceToHull(hull.size, south)) - gap + 1e-6);
    float ripple = sin(TAU * (gap / wavelength - fract(loopShare * RIPPLES_PER_LOOP) + PHASE_NOISE * noise.z))
        * fadeOut(0.0, RIPPLE_REACH * wavelength, gap) * fadeOut(ALIASING_STRIDES.x, ALIASING_STRIDES.y, stride / wavelength)
        * fadeOut(RIPPLE_FADE.x, RIPPLE_FADE.y, abs(hull.headway));
    return slope + RIPPLE_SLOPE * ripple * outwards;
}

// Returns the heads of a layer of foam, from 0 to 1 thick, which has torn into lace where it is thin.
float laceFoam(SeaPixel pixel, float thickness, vec4 noise) {
    const float CELLS_PER_TILE = 64.0;
    vec2 cell = CELLS_PER_TILE * tiled(churnTiling, pixel.ray.xz * pixel.range) + 3.5 * noise.zw + 0.9 * noise.yz;
    float footprint = CELLS_PER_TILE * length(churnTiling[0]) * sqrt(pixel.narrow * pixel.wide);
    vec2 lace = laceAt(cell, 0.5 * thickness * sqrt(thickness) * (0.4 + 1.2 * noise.y) + 0.16 * saturate(6.0 * thickness) - 0.12, footprint, 0);
    return lace.x * (0.4 + 0.3 * lace.y + 0.35 * thickness) * saturate(8.0 * thickness);
}

// Returns heads, wash and aerated water. The bow wave breaks, and its foam slides aft between the crest and the side.
vec3 hullFoam(SeaPixel pixel, vec2 point, float gap, vec4 noise) {
    // Foam rises between these headways in m/s. A short hull has some sooner, by its headway over the root of its length.
    const vec2 FOAM_SPEEDS = vec2(0.8, 6.5), FOAM_SPEED_RATIOS = vec2(0.15, 0.9);
    const float RIM_BEAMS = 0.04, RIM_BEAMS_PER_INTENSITY = 0.07, RIM_METRES = 0.1; // The side's band of foam is this wide.
    const float FULL_PLUNGE = 0.25; // In beams of water above the waterline.
    const float STEM_LENGTH = 0.12; // In hull lengths from the stem: the foam's edge softens up to this,
    const vec2 RAGGED_LENGTHS = vec2(-0.05, 0.2), SHEET_LENGTHS = vec2(0.45, 1.25); // turns ragged, and the sheet fades.
    const float STEM_FOAM = 0.8; // The water that climbs the stem has this much foam.
    const vec2 LANDING_LENGTHS = vec2(0.015, 0.08);
    const float FULL_LAPPING_HEIGHT = 1.5; // A significant height.
    float intensity = max(smoothstep(FOAM_SPEEDS.x, FOAM_SPEEDS.y, abs(hull.headway)),
        0.4 * smoothstep(FOAM_SPEED_RATIOS.x, FOAM_SPEED_RATIOS.y, abs(hull.headway) * inversesqrt(hull.size.y)));
    // A plunging bow makes more foam.
    float plunge = clamp(toHullSpace(hull, pixel.ray * pixel.range).y / (FULL_PLUNGE * hull.size.x), -0.5, 1.0);
    vec2 crest = fromCrest(hull, point);
    // `outside` is the distance past the crest, in crest widths. Ahead of the stem, the foam ends more sharply.
    float stemSharpening = mix(1.6, 1.0, smoothstep(0.0, STEM_LENGTH, crest.x));
    float edgeNoise = 1.1 * (0.5 - noise.y) * smoothstep(RAGGED_LENGTHS.x, RAGGED_LENGTHS.y, crest.x);
    float outside = crest.y * stemSharpening + edgeNoise;
    // The crest falls outwards, so its foam lies on that side.
    float outerEdge = fadeOut(0.6 + 1.0 * intensity, 1.5 + 1.6 * intensity, outside);
    float innerThinning = mix(0.45, 1.0, smoothstep(-0.6, 1.2, outside));
    float breaking = outerEdge * innerThinning;
    float headLength = 0.35 + 0.75 * intensity + 0.2 * plunge; // In hull lengths.
    // Most foam starts where the thrown sheet lands, and opens into lace as it slides aft.
    float landed = smoothstep(LANDING_LENGTHS.x, LANDING_LENGTHS.y, crest.x + 0.03 * (noise.z - 0.5) + 0.02 * crest.y);
    landed = max(landed, STEM_FOAM * fadeOut(0.3, 1.3, crest.y));
    float thickness = sqrt(intensity) * landed * breaking * fadeOut(0.05, headLength, crest.x) * (0.55 + 0.8 * noise.w);
    float head = laceFoam(pixel, thickness, noise);
    // The sheet is the wash that slides aft.
    float sheetEdge = fadeOut(0.6, 1.6 + intensity, outside + crest.x);
    float sheetThinning = mix(0.6, 1.0, smoothstep(-1.5, -0.1, outside));
    float sheet = sheetEdge * sheetThinning * fadeOut(SHEET_LENGTHS.x, SHEET_LENGTHS.y, crest.x);
    float wash = 0.6 * intensity * landed * sheet * (0.45 + 0.75 * noise.w);

    // The side drags a thin band of foam along, and has a little even at rest.
    float width = hull.size.x * (RIM_BEAMS + RIM_BEAMS_PER_INTENSITY * intensity) * (0.5 + noise.z) + RIM_METRES;
    float drawn = max(width, pixel.narrow);
    float rim = fadeOut(0.2 * drawn, 1.3 * drawn, gap) * width / drawn;
    float lapping = smoothstep(0.0, FULL_LAPPING_HEIGHT, significantHeight);
    head = max(head, rim * (0.25 + 0.25 * lapping + 0.3 * intensity * landed));
    wash = max(wash, rim * (0.3 + 0.3 * lapping + 0.4 * intensity * landed));
    float aerated = 0.6 * intensity * sheet;
    return vec3(head, wash, aerated);
}

void main() {
    SeaPixel pixel = seaPixel(gl_FragCoord.xy / viewSize);
    vec2 position = pixel.ray.xz * pixel.range;
    // The trail moves to and fro with the waves' displacement.
    vec2 carried = pixel.rest - warped(position);
#ifdef HULLS
    vec2 point = toHullPlan(hull, position);
    float gap = distanceToHull(hull.size, point);
    carried *= smoothstep(0.0, CARRY_BEAMS * hull.size.x, gap);
#endif
    vec2 place = position + carried - regionCentre;
    mat3x2 tiling = mat3x2(vec2(1.0 / regionSide, 0.0), vec2(0.0, 1.0 / regionSide), vec2(0.5));
    float texelLevel = log2(regionSide / float(textureSize(regionWaves, 0).x));
    waves = twoTaps(regionWaves, tiling, place, pixel, texelLevel);
    foam = vec4(twoTaps(regionFoam, tiling, place, pixel, texelLevel).xyz, 0.0);
#ifdef HULLS
    float level = pixel.level + log2(length(churnTiling[0]) * PATTERN_TEXELS);
    vec4 noise = textureLod(foamPattern, tiled(churnTiling, position), max(level, MIN_CHURN_MIP));
    waves.xy += hullWaves(pixel, position, gap, noise);
    foam.xyz = max(foam.xyz, hullFoam(pixel, point, gap, noise));
#endif
    float within = fadeOut(REGION_EDGE, 0.5, max(abs(place.x), abs(place.y)) / regionSide);
    bool wet = pixel.range > 0.0 && within > 0.0;
    waves = wet ? waves * within : vec4(0.0);
    foam = wet ? foam * within : vec4(0.0);
}
