// A quad around a light's source, dimmed by as much of the source as is hidden.
#include "engine/punctual.glsl"
#include "engine/view.glsl"

uniform int lightIndex;
uniform float reach; // The quad's half width, in radians.

// In radians from the source.
layout(location = 0) out vec2 offset;
layout(location = 1) flat out float visibility;

void main() {
    visibility = occlusionOf(lightIndex).x;
    vec3 source = texelFetch(lightTable, LIGHT_TEXELS * lightIndex).xyz;
    offset = (2.0 * quadCorner(gl_VertexID) - 1.0) * reach;
    float ahead = dot(source, viewForward);
    gl_Position = visibility > 0.0 ? toClip(source + ahead * (viewRight * offset.x + viewUp * offset.y)) : CULLED;
}
