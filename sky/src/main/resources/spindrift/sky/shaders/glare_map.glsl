// A polar map around the sun: columns go round it, and rows go out from it, densest at its disc. Set by SunGlare.java.
#include "engine/common.glsl"

// The angle of the last row, in radians.
const float GLARE_MAX_ANGLE = 0.8;

// Right and up across the sun, and the direction towards it.
uniform vec3 sunAxes[3];

float ringAngle(float row) {
    return GLARE_MAX_ANGLE * row * row;
}

float ringRow(float angle) {
    return sqrt(angle / GLARE_MAX_ANGLE);
}
