// Sums the sun's path length through cloud, by adding faces towards the sun and subtracting those away from it.
#include "sky/cloud_transform.glsl"

uniform float share;
uniform float distanceFade;

layout(location = 0) in float sunward;
layout(location = 0) out vec4 path;

void main() {
    // The map shows the world from below, so faces towards the sun are back faces.
    path = vec4((gl_FrontFacing ? -sunward : sunward) * share * distanceFade * cloudVariation.w);
}
