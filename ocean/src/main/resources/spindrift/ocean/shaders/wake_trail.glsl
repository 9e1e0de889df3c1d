// The spread of a trail of foam with age.
#include "ocean/wake_track.glsl"

const float MAX_SPREAD_SPEED = 10.0; // A faster body's trail spreads no quicker.

// Returns the half-width of a propeller's trail, or of the patch around a body that broke the surface.
float trailWidth(float age, float speed) {
    float spread = sqrt(age * (0.4 + 0.1 * min(speed, MAX_SPREAD_SPEED)));
    return beam * mix(0.85 + 0.2 * spread, 0.4 + 0.19 * spread, hasHull);
}

// Returns how far abeam the bow wave's foam has drifted.
float shoulderOffset(float age, float speed) {
    return 0.5 * beam + min(0.075 * bodyLength, 0.4 * beam)
        + 0.26 * beam * (sqrt(1.0 + age * min(speed, MAX_SPREAD_SPEED) / beam) - 1.0);
}

// Returns how much a segment's ends are flattened: a fast body leaves a ribbon, and a slow one round patches.
float endFlattening(float speed) {
    return 1.0 + hasHull * min(0.5 * speed, 2.0);
}
