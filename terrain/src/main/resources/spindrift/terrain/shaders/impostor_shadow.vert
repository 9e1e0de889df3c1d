// A sun-facing quad for each plant of a batch.
#include "terrain/impostor_quad.glsl"
#include "terrain/shadow_view.glsl"

uniform float shadowTexel;

out vec2 place;
// The view's column and row, the mip level, and the plant's radius as a depth.
flat out vec4 view;

void main() {
    Prop prop = propAt(gl_VertexID >> 2);
    ImpostorBounds bounds = boundsAt(prop.slot);
    Corner corner = cornerOf(prop, bounds, shadowView.sun, shadowTexel);
    place = corner.place;
    view = vec4(corner.view, corner.level, prop.scale * bounds.radius / shadowView.halfSize.z);
    gl_Position = toShadowClip(shadowView, prop.root + leaned(prop, corner.fromRoot));
}
