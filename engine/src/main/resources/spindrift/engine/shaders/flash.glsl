// The light of lightning, as Flashes.java gives it.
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

// The glow at a position from the eye, which halves within `near` metres of each bolt and dies out over `far`.
vec3 glowFrom(bool hearts, vec3 position, float near, float far) {
#ifdef NO_FLASH
    // llvmpipe would run the loop once even for no bolts.
    return vec3(0.0);
#endif
    float sum = 0.0;
    for (int i = 0; i < flashCount; i++) {
        float range = distance(position, hearts ? flashes[i].heart : flashes[i].top);
        sum += flashes[i].strength * exp(-range / far) / (1.0 + square(range / near));
    }
    return sum * FLASH_COLOUR;
}

// From the bolts' tops.
vec3 flashGlow(vec3 position, float near, float far) {
    return glowFrom(false, position, near, far);
}

// From the points where the bolts light their clouds from within.
vec3 heartGlow(vec3 position, float near, float far) {
    return glowFrom(true, position, near, far);
}
