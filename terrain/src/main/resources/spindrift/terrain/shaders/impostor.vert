// A camera-facing quad for each plant of a batch.
#include "terrain/gust.glsl"
#include "terrain/impostor_quad.glsl"
#include "terrain/island_view.glsl"

// The quad takes the depth of the crown's near side, so that a hillside does not cut through it.
const float DEPTH_BIAS = 0.45;

// The atlas position, and in z the range of the plane through the plant's centre.
out vec3 place;
// The view's column and row, the mip level, and the plant's radius.
flat out vec4 view;
flat out vec4 headingAndKept;
flat out vec4 tintAndSky;
flat out vec3 bend;

void main() {
    Prop prop = propAt(gl_VertexID >> 2);
    ImpostorBounds bounds = boundsAt(prop.slot);
    vec3 toEye = islandEye - prop.root - vec3(0.0, prop.scale * bounds.middle, 0.0);
    float range = length(toEye);
    Corner corner = cornerOf(prop, bounds, toEye / range, range * pixelAngle);
    vec2 sway = bounds.flexibility * swayAt(prop.root.xz);
    vec3 position = fromEye(prop.root + swayed(leaned(prop, corner.fromRoot), sway, bounds.height * prop.scale));
    place = vec3(corner.place, length(position));
    view = vec4(corner.view, corner.level, prop.scale * bounds.radius);
    headingAndKept = vec4(prop.heading, min(prop.kept, islandFade));
    tintAndSky = vec4(prop.tint, prop.sky);
    bend = hillBend(prop, range);
    gl_Position = toClip(position * (1.0 - DEPTH_BIAS * prop.scale * bounds.halfWidth / range));
}
