// The linear AOV: a frame's colour before the tone curve.
#include "engine/exposure.glsl"

const float MAX_HALF_FLOAT = 65504.0;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 light;

void main() {
    vec3 sharp = filteredSample(ivec2(gl_FragCoord.xy));
    light = vec4(min(applyExposure(sharp, screenUv), MAX_HALF_FLOAT), 1.0);
}
