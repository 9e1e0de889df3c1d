// Writes only depth, with the material's alpha test.
#include "world/model_material.glsl"

void main() {
#ifdef CUTOUT
    if (isCutOut(surfaceAt())) {
        discard;
    }
#endif
}
