// The light that water scatters towards an eye within it.
#include "ocean/medium.glsl"

// Scattered light is not lost, so daylight fades with depth more slowly than a beam does. It must stay under EXTINCTION.
const vec3 DAYLIGHT_FADE = vec3(0.13, 0.052, 0.034);
// The colour of a level view into endless water, just under the surface.
const vec3 OPEN_GLOW = vec3(0.002, 0.06, 0.135);
const vec3 SHELF_GLOW = vec3(0.002, 0.088, 0.15);

// Shafts are near, and have lost less of the sun's colour.
const vec3 SHAFT_GLOW = vec3(0.012, 0.14, 0.17);

// How far the eye is under the water that is right over it.
uniform float eyeDepth;

// Single scattering along a ray that starts at a depth, in light that fades exponentially.
vec3 waterGlow(vec3 ray, float depth, float range, vec3 tint, Light light) {
    vec3 rate = EXTINCTION - DAYLIGHT_FADE * ray.y;
    float sunward = phase(-dot(ray, sunbeam()), 0.6);
    float lobe = exp(0.9 * min(ray.y, 0.2)) * mix(1.0, 0.75 + 0.3 * sunward, directShare(light));
    return tint * daylightOf(light) * lobe * exp(-DAYLIGHT_FADE * depth) * EXTINCTION / rate * (1.0 - exp(-rate * range));
}
