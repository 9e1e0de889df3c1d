// The box of a shot hole's decal. Its back faces cover every pixel that may show the hole, even from inside it.
#include "engine/view.glsl"

uniform vec3 holeCentre;
uniform vec3 holeAxes[3];
uniform vec3 holeBox;

void main() {
    vec3 corner = 2.0 * vec3(ivec3(gl_VertexID, gl_VertexID >> 1, gl_VertexID >> 2) & 1) - 1.0;
    gl_Position = toClip(holeCentre + mat3(holeAxes[0], holeAxes[1], holeAxes[2]) * (corner * holeBox));
}
