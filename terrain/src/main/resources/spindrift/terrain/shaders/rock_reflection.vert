// Transforms and mirrors a loose rock, for each instance of a batch.
#include "terrain/island_view.glsl"
#include "terrain/prop.glsl"
#include "terrain/prop_part.glsl"

out vec3 point;
out vec3 normal;
// Its curvature and sky visibility.
out vec2 cover;

void main() {
    Prop prop = propAt(gl_InstanceID);
    point = prop.root + leaned(prop, rotated(modelPoint, prop.heading) * prop.scale);
    normal = rotated(2.0 * modelNormal.xyz - 1.0, prop.heading);
    cover = vec2(modelColour.r, modelColour.a * prop.sky);
    gl_Position = toClip(fromEye(mirrored(point)));
}
