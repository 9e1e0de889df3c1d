// Draws the ground into the sea's planar reflection, coloured from its vertices.
#include "terrain/island_view.glsl"
#include "terrain/palette.glsl"
#include "terrain/reflection.glsl"

layout(location = 0) in vec3 point;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 cover;

void main() {
    vec3 position = fromEye(point);
    writeReflection(position, point.y,
        vertexGroundColour(point, cover, normal.w, REFLECTION_DOWNSAMPLE * length(position) * pixelAngle),
        normal.xyz, cover.w);
}
