// A quad for each plant of a batch, facing the eye's mirror image and then mirrored in the sea.
#include "terrain/gust.glsl"
#include "terrain/impostor_quad.glsl"
#include "terrain/island_view.glsl"

out vec3 point;
out vec2 place;
// The view's column and row, and the mip level.
flat out vec3 view;
flat out vec2 heading;
flat out vec4 tintAndSky;

void main() {
    Prop prop = propAt(gl_VertexID >> 2);
    ImpostorBounds bounds = boundsAt(prop.slot);
    vec3 toEye = mirrored(islandEye) - prop.root - vec3(0.0, prop.scale * bounds.middle, 0.0);
    Corner corner = cornerOf(prop, bounds, normalize(toEye), REFLECTION_DOWNSAMPLE * length(toEye) * pixelAngle);
    point = prop.root + swayed(leaned(prop, corner.fromRoot), bounds.flexibility * swayAt(prop.root.xz),
        bounds.height * prop.scale);
    place = corner.place;
    view = vec3(corner.view, corner.level);
    heading = prop.heading;
    tintAndSky = vec4(prop.tint, prop.sky);
    gl_Position = toClip(fromEye(mirrored(point)));
}
