// The polar map about the sun: columns go round it, and rows go out from it, crowding at its disc. SunGlare.java fills it.
#include "engine/common.glsl"

// The angle of the last row, in radians.
const float GLARE_REACH = 0.8;

// Right and up across the sun, and the direction towards it.
uniform vec3 sunAxes[3];

float ringAngle(float row) {
    return GLARE_REACH * row * row;
}

float ringRow(float angle) {
    return sqrt(angle / GLARE_REACH);
}
