// One island as one camera sees it. IslandView.java fills it.
#include "engine/view.glsl"

// The eye, in the island's frame.
uniform vec3 islandEye;
uniform int islandSlot;
uniform float islandFade;

// From the island's frame to a position from the eye, on the curved sea.
vec3 fromEye(vec3 point) {
    vec3 position = point - islandEye;
    return position - vec3(0.0, earthDrop(position.xz), 0.0);
}

vec3 mirrored(vec3 point) {
    return point * vec3(1.0, -1.0, 1.0);
}

vec3 inIsland(vec3 position) {
    return position + islandEye + vec3(0.0, earthDrop(position.xz), 0.0);
}
