// Covers a cloud's tile with one quad.
#include "engine/common.glsl"
#include "sky/cloud_tile.glsl"

uniform vec2 imageTexels;

layout(location = 0) out vec2 texel;

void main() {
    texel = tile.zw * quadCorner(gl_VertexID);
    gl_Position = vec4(2.0 * (tile.xy + texel) / imageTexels - 1.0, 0.5, 1.0);
}
