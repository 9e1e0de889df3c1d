// Samples an island's shadows for something that is not part of it. Set by IslandShadow.java.
// variants: ISLAND_SHADOW
#include "terrain/shadows.glsl"

uniform vec3 shadingIslandEye;

// Returns the fraction of sunlight that reaches an eye-relative position.
float islandShadowAt(vec3 position) {
#ifdef ISLAND_SHADOW
    return sunVisibilityAt(position + shadingIslandEye + vec3(0.0, earthDrop(position.xz), 0.0), vec3(0.0, 1.0, 0.0),
        length(position));
#else
    return 1.0;
#endif
}
