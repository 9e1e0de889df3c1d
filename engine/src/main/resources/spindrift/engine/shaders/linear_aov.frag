// The linear pass: a frame's light before its tone curve.
#include "engine/exposure.glsl"

const float GREATEST_HALF = 65504.0;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 light;

void main() {
    vec3 sharp = smoothed(ivec2(gl_FragCoord.xy));
    light = vec4(min(exposed(sharp, screenUv), GREATEST_HALF), 1.0);
}
