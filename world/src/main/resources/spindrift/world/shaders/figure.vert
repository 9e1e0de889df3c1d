// Places a figure, or its image in a flat sea.
// variants: MIRRORED
#include "engine/view.glsl"
#include "world/figure.glsl"

uniform float waterHeight;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 smoothNormal;
layout(location = 2) out vec2 uv;
layout(location = 3) out vec4 tint;

void main() {
    mat4x3 joint = blendedJoint();
    position = bentPosition(joint);
    smoothNormal = bentNormal(joint);
    uv = restUv;
    tint = restColour;
#ifdef MIRRORED
    float above = eyeHeight + position.y + earthDrop(position.xz) - waterHeight;
    gl_Position = toClip(position - vec3(0.0, 2.0 * above, 0.0));
#else
    gl_Position = toClip(position);
#endif
}
