// Writes only depth, with the material's alpha test.
#include "world/model_material.glsl"

layout(location = 0) in vec2 uv;

void main() {
#ifdef CUTOUT
    if (colourAt(uv).a < 0.0) {
        discard;
    }
#endif
}
