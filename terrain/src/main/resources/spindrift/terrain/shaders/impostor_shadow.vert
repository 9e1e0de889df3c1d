// Turns a quad to the sun for each prop of a batch.
#include "terrain/impostor_quad.glsl"
#include "terrain/shadow_view.glsl"

uniform float shadowTexel;

out vec2 place;
// With the level, and the plant's radius as a depth.
flat out vec4 view;

void main() {
    Prop prop = propAt(gl_VertexID >> 2);
    Outline outline = outlineAt(prop.slot);
    Corner corner = cornerOf(prop, outline, shadowView.sun, shadowTexel);
    place = corner.place;
    view = vec4(corner.view, corner.level, prop.scale * outline.radius / shadowView.halfSize.z);
    gl_Position = toShadowClip(shadowView, prop.root + leaned(prop, corner.fromRoot));
}
