// Draws a loose rock into the sea's planar reflection.
#include "terrain/island_view.glsl"
#include "terrain/palette.glsl"
#include "terrain/reflection.glsl"

in vec3 point;
in vec3 normal;
in vec2 cover;

void main() {
    const vec2 TIDE_TOP = vec2(0.2, 0.8); // The dark tidal band fades out between these heights.
    const float TIDE_SHADE = 0.3; // The factor on its albedo.
    const float PALENESS = 0.4;
    vec3 albedo = mix(darkStone, paleStone, PALENESS) * mix(COARSE_EDGE_SHADES.x, COARSE_EDGE_SHADES.y, cover.x)
        * mix(TIDE_SHADE, 1.0, smoothstep(TIDE_TOP.x, TIDE_TOP.y, point.y));
    writeReflection(fromEye(point), point.y, albedo, normal, cover.y);
}
