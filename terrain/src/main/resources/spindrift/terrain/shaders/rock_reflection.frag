// Draws a loose rock into the sea's planar reflection.
#include "terrain/island_view.glsl"
#include "terrain/palette.glsl"
#include "terrain/reflection.glsl"

in vec3 point;
in vec3 normal;
in vec2 cover;

void main() {
    vec3 albedo = mix(darkStone, paleStone, 0.4) * mix(0.3, 1.1, cover.x) * mix(0.3, 1.0, smoothstep(0.2, 0.8, point.y));
    writeReflection(fromEye(point), point.y, albedo, normal, cover.y);
}
