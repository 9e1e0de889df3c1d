// Writes the land's G-buffer, which materials.glsl describes.
#include "engine/hash.glsl"
#include "terrain/island_view.glsl"
#include "terrain/materials.glsl"

layout(location = 0) out vec4 storedMaterial;
layout(location = 1) out vec4 storedNormal;
layout(location = 2) out vec4 storedRange;

// Returns a fixed dither value from 0 to 1 for each pixel. Where two things cross-fade, each keeps its own side of it.
float ditherValue() {
    return fract(dot(gl_FragCoord.xy, R2_DITHER));
}

void writeGBuffer(int material, vec3 values, vec3 normal, float sky, float range) {
    storedMaterial = vec4(values, codeOf(islandSlot, material));
    storedNormal = vec4(0.5 + 0.5 * normalize(normal), sky);
    storedRange = vec4(range);
}
