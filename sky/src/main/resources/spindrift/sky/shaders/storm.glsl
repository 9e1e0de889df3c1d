// The shelf clouds and rain shafts of the storms around the eye. Set by StormMap.java.
#include "engine/common.glsl"

const float MAX_SKY_LOSS = 0.62;
const vec2 SKY_LOSS_RADII = vec2(0.55, 1.4); // The loss fades out over these, where a shelf's edge is at 1.

struct Storm {
    // The shelf's eye-relative centre, the unit vector along it, and half its length and depth.
    vec2 centre;
    vec2 along;
    vec2 halfSize;
    // The rain's centre relative to the shelf's, and its radius.
    vec3 shaft;
    float rain;
    float shade;
    float variation;
};

uniform int stormCount;
uniform Storm storms[16];
// The height of a shelf's front, and how much higher its back is.
uniform vec2 stormCeiling;

// Maps a storm's shelf to the unit disc, with y towards its front.
vec2 toShelfSpace(Storm storm, vec2 offset) {
    return vec2(dot(offset, storm.along), dot(offset, vec2(-storm.along.y, storm.along.x))) / storm.halfSize;
}

// Returns the fraction of skylight that a shelf lets through, at a radius on that disc.
float skyUnder(Storm storm, float radius) {
    return 1.0 - MAX_SKY_LOSS * storm.shade * fadeOut(SKY_LOSS_RADII.x, SKY_LOSS_RADII.y, radius);
}

float skyUnderStorms(vec2 position) {
    float open = 1.0;
    for (int i = 0; i < stormCount; i++) {
        open = min(open, skyUnder(storms[i], length(toShelfSpace(storms[i], position - storms[i].centre))));
    }
    return open;
}
