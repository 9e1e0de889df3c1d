// A red opaque surface at one depth.
#include "engine/view.glsl"

uniform float distanceM;

layout(location = 0) out vec4 colour;
layout(location = 1) out float range;

void main() {
    colour = vec4(1.0, 0.0, 0.0, 1.0);
    range = distanceM;
    gl_FragDepth = NEAR / distanceM;
}
