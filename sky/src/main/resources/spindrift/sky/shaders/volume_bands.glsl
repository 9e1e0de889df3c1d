// A volume layer's depth encoding: its optical depth is cut into four bands, and it stores the mean range of each.
#include "engine/view.glsl"

const vec4 BAND_STARTS = vec4(0.0, 0.1, 0.5, 1.6);
const vec4 BAND_DEPTHS = vec4(0.1, 0.4, 1.1, 8.4);
// Ranges are stored in kilometres, which half floats can hold.
const float RANGE_UNIT = 1000.0;
const float MAX_LAYER_RANGE = 60000.0;

vec4 bandsOf(float depth) {
    return clamp(depth - BAND_STARTS, vec4(0.0), BAND_DEPTHS);
}

// Returns the eye's height, raised in a wave's trough so that the mean sea is always below it.
float marchEyeHeight() {
    return max(eyeHeight, 1.0);
}

// Returns a ray's y, kept away from 0 with its sign.
float climbOf(vec3 ray) {
    return ray.y < 0.0 ? min(ray.y, -1e-5) : max(ray.y, 1e-5);
}

// Returns the range at which a ray meets the mean sea.
float seaRange(vec3 ray) {
    float root = square(ray.y) - 2.0 * marchEyeHeight() / EARTH_RADIUS;
    return ray.y < 0.0 && root > 0.0 ? min(2.0 * marchEyeHeight() / (sqrt(root) - ray.y), MAX_LAYER_RANGE) : MAX_LAYER_RANGE;
}
