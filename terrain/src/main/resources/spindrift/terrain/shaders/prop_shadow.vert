// Projects one part of a plant or rock into a shadow map, without wind.
#include "terrain/prop.glsl"
#include "terrain/prop_part.glsl"
#include "terrain/shadow_view.glsl"

uniform float shadowTexel;

out vec4 pattern;

void main() {
    Prop prop = propAt(gl_InstanceID);
    pattern = patternFor(shadowTexel / prop.scale);
    gl_Position = toShadowClip(shadowView, prop.root + leaned(prop, rotated(modelPoint, prop.heading) * prop.scale));
}
