// Draws an island into a seabed map, with the shadow that its land casts on the sea.
#include "engine/seabed.glsl"
#include "terrain/shadows.glsl"

uniform sampler2D bed;
uniform vec4 place;
uniform float presence;

layout(location = 0) in vec2 bedUv;
layout(location = 0) out vec4 mapped;

void main() {
    vec2 fromMiddle = 2.0 * bedUv - 1.0;
    float lit = sunVisibilityAt(vec3(place.w * fromMiddle, 0.5).xzy, vec3(0.0, 1.0, 0.0), NEAR_SHADOW_RANGE);
    float shade = (1.0 - lit) * fadeOut(0.8, 1.0, length(fromMiddle));
    vec4 own = textureLod(bed, bedUv, 0.0) + vec4(0.0, shade, 0.0, 0.0);
    mapped = mix(vec4(-OPEN_DEPTH, 0.0, 0.0, 0.0), own, presence);
}
