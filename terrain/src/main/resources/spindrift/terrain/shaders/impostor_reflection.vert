// Turns a quad to the eye's image under the sea, for each prop of a batch, and mirrors it.
#include "terrain/gust.glsl"
#include "terrain/impostor_quad.glsl"
#include "terrain/island_view.glsl"

// The mirror's pixels are this many of the picture's, as in LandBuffers.java.
const float MIRROR_SHRINK = 3.0;

out vec3 point;
out vec2 place;
// With the level.
flat out vec3 view;
flat out vec2 heading;
flat out vec4 tintAndSky;

void main() {
    Prop prop = propAt(gl_VertexID >> 2);
    Outline outline = outlineAt(prop.slot);
    vec3 toEye = mirrored(islandEye) - prop.root - vec3(0.0, prop.scale * outline.middle, 0.0);
    Corner corner = cornerOf(prop, outline, normalize(toEye), MIRROR_SHRINK * length(toEye) * pixelAngle);
    point = prop.root + swayed(leaned(prop, corner.fromRoot), outline.flexibility * swayAt(prop.root.xz), outline.height * prop.scale);
    place = corner.place;
    view = vec3(corner.view, corner.level);
    heading = prop.heading;
    tintAndSky = vec4(prop.tint, prop.sky);
    gl_Position = toClip(fromEye(mirrored(point)));
}
