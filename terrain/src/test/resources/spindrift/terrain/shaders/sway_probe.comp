// Sways three points up a stem that is 1 m tall.
#include "terrain/gust.glsl"

layout(local_size_x = 3) in;
layout(std430, binding = 0) writeonly buffer Points {
    vec4 points[];
};

uniform vec2 root;

void main() {
    vec3 point = vec3(0.0, 0.5 * float(gl_LocalInvocationIndex), 0.0);
    points[gl_LocalInvocationIndex] = vec4(swayed(point, 3.0 * swayAt(root), 1.0), gustAt(root));
}
