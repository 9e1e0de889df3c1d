// An island's shadows, for something that is not part of it. LandShade.java fills it.
// variants: ISLAND_SHADOW
#include "terrain/shadows.glsl"

uniform vec3 shadingIslandEye;

// The share of sunlight that reaches a position from the eye.
float sunlitPastLand(vec3 position) {
#ifdef ISLAND_SHADOW
    return sunlit(position + shadingIslandEye + vec3(0.0, earthDrop(position.xz), 0.0), vec3(0.0, 1.0, 0.0), length(position));
#else
    return 1.0;
#endif
}
