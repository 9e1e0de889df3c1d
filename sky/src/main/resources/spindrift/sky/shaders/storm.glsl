// The shelves and rain shafts of the storms about the eye. StormMap.java fills it.
#include "engine/common.glsl"

struct Storm {
    // The shelf's middle from the eye, the unit vector along it, and half its length and depth.
    vec2 middle;
    vec2 line;
    vec2 halfSize;
    // The rain's middle from the shelf's, and its radius.
    vec3 shaft;
    float rain;
    float shade;
    float variation;
};

uniform int stormCount;
uniform Storm storms[16];
// The height of a shelf's front, and how much higher its back is.
uniform vec2 stormCeiling;

// Takes a storm's shelf to the unit disc, with y towards its front.
vec2 squashed(Storm storm, vec2 offset) {
    return vec2(dot(offset, storm.line), dot(offset, vec2(-storm.line.y, storm.line.x))) / storm.halfSize;
}

// The share of skylight that a shelf leaves, at a distance from its middle on that disc.
float skyUnder(Storm storm, float radius) {
    return 1.0 - 0.62 * storm.shade * fadeOut(0.55, 1.4, radius);
}

float skyUnderStorms(vec2 position) {
    float open = 1.0;
    for (int i = 0; i < stormCount; i++) {
        open = min(open, skyUnder(storms[i], length(squashed(storms[i], position - storms[i].middle))));
    }
    return open;
}
