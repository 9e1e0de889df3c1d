// Point and spot lights, which are called punctual lights as in glTF. Set by PunctualLights.java. Other shaders reach
// them through lights.glsl.
#include "engine/common.glsl"
#include "engine/punctual_shadow.glsl"

// The grid of lights is polar, around the eye. These must match LightGrid.java.
const int GRID_SECTORS = 256, GRID_RINGS = 104;
const float RINGS_PER_OCTAVE = 8.0, FIRST_OCTAVE_RANGE = 4.0;
const int LIGHT_TEXELS = 3;
const int OCCLUSION_COLUMNS = 64;
const float LEAST_GLITTER_IRRADIANCE = 2e-4; // Must match GlitterPath.java.

uniform samplerBuffer lightTable;
// For each cell, where its lights begin (x), where those with shadows end (y), and where they all end (z).
// The cells of the lights that reach a place come first, and then those of the lights that may glitter there.
uniform usamplerBuffer lightCells;
uniform samplerBuffer lightIndices;
// For each light, the fraction that the eye sees of it (x), and the range of what hides the rest (y).
uniform sampler2D lightOcclusion;
// Facets steeper than this reflect no punctual light.
uniform float maxGlitterSlope;
// Per metre, in the air over the water.
uniform float glitterExtinction;

// One light, as a point sees it.
struct PunctualSample {
    int index;
    vec3 direction;
    float range;
    // The source's radius over its distance.
    float angularRadius;
    // With no shadow, and no limit to its range.
    vec3 irradiance;
    // Falls to 0 at the light's range (Karis, Real Shading in Unreal Engine 4, 2013).
    float window;
};

ivec3 lightsIn(vec2 position, bool glitter) {
    int ring = min(int(RINGS_PER_OCTAVE * log2(1.0 + length(position) / FIRST_OCTAVE_RANGE)), GRID_RINGS - 1);
    int sector = int(float(GRID_SECTORS) * (1.0 + atan(position.y, position.x + 1e-9) / TAU)) & (GRID_SECTORS - 1);
    return ivec3(texelFetch(lightCells, ((glitter ? GRID_RINGS : 0) + ring) * GRID_SECTORS + sector).xyz);
}

// Samples the light at one place of a cell's list.
PunctualSample samplePunctual(int entry, vec3 position) {
    int index = int(texelFetch(lightIndices, entry).x);
    vec4 place = texelFetch(lightTable, LIGHT_TEXELS * index); // w is 1 over the square of the range.
    vec4 source = texelFetch(lightTable, LIGHT_TEXELS * index + 1); // The intensity, and the radius.
    vec4 cone = texelFetch(lightTable, LIGHT_TEXELS * index + 2);
    vec3 towards = place.xyz - position;
    float rangeSquared = dot(towards, towards) + 1e-8;
    float inverseRange = inversesqrt(rangeSquared);
    vec3 direction = towards * inverseRange;
    float spot = saturate(cone.w - dot(direction, cone.xyz));
    vec3 irradiance = source.rgb * (spot * spot * (3.0 - 2.0 * spot) / (rangeSquared + square(source.w)));
    return PunctualSample(index, direction, rangeSquared * inverseRange, source.w * inverseRange, irradiance,
        square(saturate(1.0 - square(rangeSquared * place.w))));
}

vec2 occlusionOf(int index) {
    return texelFetch(lightOcclusion, ivec2(index & (OCCLUSION_COLUMNS - 1), uint(index) / uint(OCCLUSION_COLUMNS)), 0).xy;
}

// Returns how much of a light glitters on water at `range` from the eye. What hides the light from the eye also hides
// it from the water in front of that. A light fades out where its glints are too dim to see, and so does a steep facet.
float glitterShare(PunctualSample light, vec3 ray, float range) {
    vec2 seen = occlusionOf(light.index);
    vec3 halfway = light.direction - ray;
    float steepness = dot(halfway.xz, halfway.xz) / square(max(halfway.y, 1e-3) * maxGlitterSlope);
    float brightest = max(light.irradiance.r, max(light.irradiance.g, light.irradiance.b));
    return mix(seen.x, 1.0, saturate(0.5 * (range - seen.y))) * saturate(2.0 - 2.0 * steepness)
        * saturate(1.0 - LEAST_GLITTER_IRRADIANCE / (brightest + 1e-12)) * exp(-glitterExtinction * light.range);
}
