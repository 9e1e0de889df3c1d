// The depth AOV: metres along the camera's axis.
#include "engine/view.glsl"

// Anything further is written as infinity: the sky, and the bands that stand in for open water.
const float FURTHEST = 1e7;
const uint INFINITY_BITS = 0x7f800000u;

uniform sampler2D depth;

layout(location = 0) out float metres;

void main() {
    float stored = texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r;
    metres = uintBitsToFloat(stored > NEAR / FURTHEST ? floatBitsToUint(NEAR / stored) : INFINITY_BITS);
}
