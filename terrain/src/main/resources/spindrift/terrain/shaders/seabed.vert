// An island's quad in a seabed map.
#include "engine/common.glsl"

// Its centre and half side in the map, and its half side in metres.
uniform vec4 place;

layout(location = 0) out vec2 bedUv;

void main() {
    bedUv = quadCorner(gl_VertexID);
    gl_Position = vec4(2.0 * (place.xy + place.z * (2.0 * bedUv - 1.0)) - 1.0, 0.5, 1.0);
}
