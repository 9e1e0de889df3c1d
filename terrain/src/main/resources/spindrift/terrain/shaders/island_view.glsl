// Transforms between one island's space and eye-relative space. Set by IslandView.java.
#include "engine/view.glsl"

// A pixel of the planar reflection is this many of the image's across, as in LandBuffers.java.
const float REFLECTION_DOWNSAMPLE = 3.0;

// The eye, in the island's space.
uniform vec3 islandEye;
uniform int islandSlot;
uniform float islandFade;

// Returns the eye-relative position of a point in the island's space, on the curved sea.
vec3 fromEye(vec3 point) {
    vec3 position = point - islandEye;
    return position - vec3(0.0, earthDrop(position.xz), 0.0);
}

vec3 mirrored(vec3 point) {
    return point * vec3(1.0, -1.0, 1.0);
}

vec3 toIslandSpace(vec3 position) {
    return position + islandEye + vec3(0.0, earthDrop(position.xz), 0.0);
}
