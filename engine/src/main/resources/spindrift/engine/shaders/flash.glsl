// The light of lightning bolts. Set by Flashes.java.
#include "engine/common.glsl"

const vec3 FLASH_COLOUR = vec3(0.72, 0.76, 1.0);

struct Flash {
    vec3 top;
    vec3 foot;
    vec3 heart;
    float strength;
};

uniform int flashCount;
uniform Flash flashes[4];

// Returns the light at an eye-relative position. It halves within `near` metres of a bolt, and dies out over `far`.
vec3 glowFrom(bool hearts, vec3 position, float near, float far) {
#ifdef NO_FLASH
    // llvmpipe would run the loop once even with no bolts.
    return vec3(0.0);
#endif
    float sum = 0.0;
    for (int i = 0; i < flashCount; i++) {
        float range = distance(position, hearts ? flashes[i].heart : flashes[i].top);
        sum += flashes[i].strength * exp(-range / far) / (1.0 + square(range / near));
    }
    return sum * FLASH_COLOUR;
}

// Returns the light from the bolts' tops.
vec3 flashGlow(vec3 position, float near, float far) {
    return glowFrom(false, position, near, far);
}

// Returns the light from the points where the bolts light their clouds from within.
vec3 heartGlow(vec3 position, float near, float far) {
    return glowFrom(true, position, near, far);
}
