// In-scattering: the light that water scatters towards an eye within it.
#include "ocean/medium.glsl"

// Scattered light is not lost, so daylight fades with depth more slowly than a beam. This must stay under EXTINCTION.
const vec3 DAYLIGHT_FADE = vec3(0.13, 0.052, 0.034);
// The colour of a level view into endless water, just under the surface.
const vec3 OPEN_SCATTER = vec3(0.002, 0.06, 0.135);
const vec3 SHELF_SCATTER = vec3(0.002, 0.088, 0.15);

// Light shafts are near, so they have lost less of the sun's colour.
const vec3 SHAFT_SCATTER = vec3(0.012, 0.14, 0.17);
const float WATER_ANISOTROPY = 0.6; // The phase function's g.

// The eye's depth under the water directly above it.
uniform sampler2D immersion;

// Returns the single scattering along a ray that starts at a depth, in light that fades exponentially.
vec3 inScattering(vec3 ray, float depth, float range, vec3 tint, Light light) {
    const float UPWARD_GAIN = 0.9, MAX_RISE = 0.2; // Water is brighter upwards, until ray.y reaches MAX_RISE.
    vec3 rate = EXTINCTION - DAYLIGHT_FADE * ray.y;
    float sunward = phase(-dot(ray, refractedSun()), WATER_ANISOTROPY);
    float lobe = exp(UPWARD_GAIN * min(ray.y, MAX_RISE)) * mix(1.0, 0.75 + 0.3 * sunward, directShare(light));
    return tint * daylightOf(light) * lobe * exp(-DAYLIGHT_FADE * depth) * EXTINCTION / rate * (1.0 - exp(-rate * range));
}

// Returns the eye's depth under the surface directly above it.
float eyeDepth() {
    return -texelFetch(immersion, ivec2(0), 0).y;
}
