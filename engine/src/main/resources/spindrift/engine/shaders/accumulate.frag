// Adds one of several shaded samples to its frame.
#include "engine/sample_filter.glsl"

uniform float weight;

layout(location = 0) out vec4 weighted;

void main() {
    weighted = vec4(smoothed(ivec2(gl_FragCoord.xy)) * weight, 0.0);
}
