// Adds one face of a cloud to its optical field.
#include "sky/cloud_place.glsl"

// How far into a cloud the eye sees, in grains. Weights fall off over it, so that hidden lobes do not show through.
const float SIGHT = 45.0;

// This level of detail's share of the cloud.
uniform float share;

layout(location = 0) in vec4 light;
layout(location = 1) in vec3 optics;
layout(location = 0) out vec4 lightSum;
layout(location = 1) out vec4 edgeSum;

void main() {
    bool entering = gl_FrontFacing;
    float grain = cloudGrain();
    float nearness = exp(clamp((cloudBase.w - optics.x) / (SIGHT * grain), -55.0, 55.0));
    // Back faces count only where there is no front face, as from inside.
    float weight = share * nearness * (entering ? square(square(optics.y)) + 1e-5 : 1e-9);
    float path = (entering ? -optics.x : optics.x) * share * cloudVariation.w / grain;
    lightSum = vec4(light.rgb, 1.0) * weight;
    edgeSum = vec4(path, light.a * weight, optics.z * weight, 0.0);
}
