// The bounding box of a wake's region. Its back faces cover every pixel that may show the wake, even from inside it.
#include "engine/view.glsl"

uniform vec3 boxLow;
uniform vec3 boxHigh;

void main() {
    gl_Position = toClip(mix(boxLow, boxHigh, vec3(ivec3(gl_VertexID, gl_VertexID >> 1, gl_VertexID >> 2) & 1)));
}
