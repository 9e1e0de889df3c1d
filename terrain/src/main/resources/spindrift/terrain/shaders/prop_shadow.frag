// Alpha-tests leaf cards in a shadow map.
// variants: LEAVES WOOD STONE
#include "terrain/prop_surface.glsl"

in vec4 pattern;

void main() {
#ifdef LEAVES
    if (surfaceOf(pattern, vec3(0.0, 1.0, 0.0)).gap) {
        discard;
    }
#endif
}
