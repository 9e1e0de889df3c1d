// Leaves only depth, except where the material is cut away.
#include "world/model_material.glsl"

layout(location = 0) in vec2 uv;

void main() {
#ifdef CUTOUT
    if (colourAt(uv).a < 0.0) {
        discard;
    }
#endif
}
