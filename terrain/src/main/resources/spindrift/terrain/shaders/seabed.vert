// An island's square in a map of the seabed.
#include "engine/common.glsl"

// Its middle and half its side in the map, and half its side in metres.
uniform vec4 place;

layout(location = 0) out vec2 bedUv;

void main() {
    bedUv = quadCorner(gl_VertexID);
    gl_Position = vec4(2.0 * (place.xy + place.z * (2.0 * bedUv - 1.0)) - 1.0, 0.5, 1.0);
}
