// A quad around a light's source, dimmed by as much of the source as is hidden.
#include "engine/light_visibility.glsl"

uniform sampler2D depths;
uniform vec4 source; // Its eye-relative position, and its radius.
uniform float reach; // The quad's half width, in radians.

// In radians from the source.
layout(location = 0) out vec2 offset;
layout(location = 1) flat out float visibility;

void main() {
    visibility = sourceVisibility(depths, source.xyz, source.w).x;
    offset = (2.0 * quadCorner(gl_VertexID) - 1.0) * reach;
    float ahead = dot(source.xyz, viewForward);
    gl_Position = visibility > 0.0 ? toClip(source.xyz + ahead * (viewRight * offset.x + viewUp * offset.y)) : CULLED;
}
