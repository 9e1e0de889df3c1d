// Turns a quad to the eye for each prop of a batch.
#include "terrain/gust.glsl"
#include "terrain/impostor_quad.glsl"
#include "terrain/island_view.glsl"

// The quad's depth is that of the crown's near side, so that a hillside does not cut through it.
const float FORWARD = 0.45;

// With the range of the plane through the plant's middle.
out vec3 place;
// With the level, and the plant's radius.
flat out vec4 view;
flat out vec4 headingAndKept;
flat out vec4 tintAndSky;
flat out vec3 bend;

void main() {
    Prop prop = propAt(gl_VertexID >> 2);
    Outline outline = outlineAt(prop.slot);
    vec3 toEye = islandEye - prop.root - vec3(0.0, prop.scale * outline.middle, 0.0);
    float range = length(toEye);
    Corner corner = cornerOf(prop, outline, toEye / range, range * pixelAngle);
    vec2 sway = outline.flexibility * swayAt(prop.root.xz);
    vec3 position = fromEye(prop.root + swayed(leaned(prop, corner.fromRoot), sway, outline.height * prop.scale));
    place = vec3(corner.place, length(position));
    view = vec4(corner.view, corner.level, prop.scale * outline.radius);
    headingAndKept = vec4(prop.heading, min(prop.kept, islandFade));
    tintAndSky = vec4(prop.tint, prop.sky);
    bend = hillBend(prop, range);
    gl_Position = toClip(position * (1.0 - FORWARD * prop.scale * outline.halfWidth / range));
}
