// Projects a cloud along the sun's rays onto the sea.
#include "sky/cloud_transform.glsl"

uniform mat3x2 mapTiling;
// How far a sun ray travels horizontally for each metre that it climbs.
uniform vec2 slant;

layout(location = 0) in vec3 point;
layout(location = 1) in vec4 normalAndSoftness;
layout(location = 0) out float sunward;

void main() {
    vec3 position = placeVertex(point, normalAndSoftness.w);
    sunward = (position.y - cloudBase.y) * length(vec3(slant, 1.0));
    gl_Position = vec4(2.0 * tiled(mapTiling, position.xz - slant * position.y) - 1.0, 0.5, 1.0);
}
