// A veil's optical depth is cut into four bands, and it keeps the mean range of each. Veil.java holds it.
#include "engine/view.glsl"

const vec4 BAND_STARTS = vec4(0.0, 0.1, 0.5, 1.6);
const vec4 BAND_DEPTHS = vec4(0.1, 0.4, 1.1, 8.4);
// Ranges are kept in kilometres, which half floats can hold.
const float RANGE_UNIT = 1000.0;
const float FURTHEST_VEIL = 60000.0;

vec4 bandsOf(float depth) {
    return clamp(depth - BAND_STARTS, vec4(0.0), BAND_DEPTHS);
}

// An eye in a trough is lifted, so that the mean sea is always below it.
float veilEyeHeight() {
    return max(eyeHeight, 1.0);
}

// A ray's rise, which keeps its sign and is never 0.
float climbOf(vec3 ray) {
    return ray.y < 0.0 ? min(ray.y, -1e-5) : max(ray.y, 1e-5);
}

// Where a ray meets the mean sea.
float seaRange(vec3 ray) {
    float root = square(ray.y) - 2.0 * veilEyeHeight() / EARTH_RADIUS;
    return ray.y < 0.0 && root > 0.0 ? min(2.0 * veilEyeHeight() / (sqrt(root) - ray.y), FURTHEST_VEIL) : FURTHEST_VEIL;
}
