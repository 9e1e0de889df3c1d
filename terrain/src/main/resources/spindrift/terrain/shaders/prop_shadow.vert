// Places one part of a model in a shadow map, at rest.
#include "terrain/prop.glsl"
#include "terrain/prop_part.glsl"
#include "terrain/shadow_view.glsl"

uniform float shadowTexel;

out vec4 pattern;

void main() {
    Prop prop = propAt(gl_InstanceID);
    pattern = patternFor(shadowTexel / prop.scale);
    gl_Position = toShadowClip(shadowView, prop.root + leaned(prop, turned(modelPoint, prop.heading) * prop.scale));
}
