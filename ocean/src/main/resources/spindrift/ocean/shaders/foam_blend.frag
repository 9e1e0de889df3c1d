// Interpolates the foam map between two simulation ticks.
#include "ocean/foam_previous.glsl"

uniform sampler2D later;
uniform float share;

layout(location = 0) out vec4 ages;

void main() {
    ages = vec4(mix(previousFoam(), texelFetch(later, ivec2(gl_FragCoord.xy), 0).rgb, share), 0.0);
}
