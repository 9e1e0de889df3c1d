// How a trail of foam spreads.
#include "ocean/wake_track.glsl"

// Half the width of the lane that the screw leaves, or of the patch round a body that broke the surface.
float laneWidth(float age, float speed) {
    float spread = sqrt(age * (0.4 + 0.1 * min(speed, 10.0)));
    return beam * mix(0.85 + 0.2 * spread, 0.4 + 0.19 * spread, hasHull);
}

// How far abeam the foam of the bow wave has drifted.
float shoulderOffset(float age, float speed) {
    return 0.5 * beam + min(0.075 * bodyLength, 0.4 * beam) + 0.26 * beam * (sqrt(1.0 + age * min(speed, 10.0) / beam) - 1.0);
}

// A fast body leaves a ribbon, and a slow one leaves round patches.
float endSquash(float speed) {
    return 1.0 + hasHull * min(0.5 * speed, 2.0);
}
