// The spread of a trail of foam with age.
#include "ocean/wake_track.glsl"

const float MAX_SPREAD_SPEED = 10.0; // A faster body's trail spreads no quicker.

// Returns the half-width of a propeller's trail, or of the patch around a body that broke the surface.
float trailWidth(float age, float speed) {
    const vec2 BODY_WIDTH = vec2(0.85, 0.2), HULL_WIDTH = vec2(0.4, 0.19); // In beams: at first, and per unit of spread.
    float diffusivity = 0.4 + 0.1 * min(speed, MAX_SPREAD_SPEED);
    float spread = sqrt(age * diffusivity);
    return beam * mix(BODY_WIDTH.x + BODY_WIDTH.y * spread, HULL_WIDTH.x + HULL_WIDTH.y * spread, hasHull);
}

// Returns how far abeam the bow wave's foam has drifted.
float shoulderOffset(float age, float speed) {
    const float DRIFT = 0.26; // In beams, per root of the beams travelled.
    float atStern = 0.5 * beam + min(0.075 * bodyLength, 0.4 * beam);
    return atStern + DRIFT * beam * (sqrt(1.0 + age * min(speed, MAX_SPREAD_SPEED) / beam) - 1.0);
}

// Returns how much a segment's ends are flattened: a fast body leaves a ribbon, and a slow one round patches.
float endFlattening(float speed) {
    return 1.0 + hasHull * min(0.5 * speed, 2.0);
}
