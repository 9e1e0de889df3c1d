// Refracts a grid of sun rays through a tile of small waves. Drawn by Caustics.java.
#include "engine/common.glsl"

const int WAVES = 20;
const int CELLS = 128;
// Rays from this far outside the tile can land in it.
const float MARGIN = 0.06;

// Each wave's cycles across the tile (xy), its phase, and how strongly it focuses.
uniform vec4 waves[WAVES];

// The area that a ray bundle lands on, over the area that it entered by. It is negative past a focus.
layout(location = 0) out float spread;

void main() {
    vec2 entry = vec2(gl_VertexID % (CELLS + 1), gl_VertexID / (CELLS + 1)) / float(CELLS) * (1.0 + 2.0 * MARGIN) - MARGIN;
    vec2 landing = entry;
    vec3 jacobian = vec3(1.0, 1.0, 0.0);
    for (int i = 0; i < WAVES; i++) {
        vec2 wave = TAU * waves[i].xy;
        float angle = dot(wave, entry) + waves[i].z;
        float amplitude = waves[i].w / dot(wave, wave);
        landing += wave * amplitude * sin(angle);
        jacobian += wave.xyx * wave.xyy * amplitude * cos(angle);
    }
    spread = jacobian.x * jacobian.y - square(jacobian.z);
    gl_Position = vec4(2.0 * landing - 1.0, 0.5, 1.0);
}
