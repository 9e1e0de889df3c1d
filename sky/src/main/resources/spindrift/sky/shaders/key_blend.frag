// Cross-fades a map between two keyframes of the sky.
#include "sky/key_weight.glsl"

uniform sampler2D earlier;
uniform sampler2D later;
uniform float laterShare;
// The offsets of a point's coordinates in the two.
uniform vec4 shifts;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 blended;

vec4 texelAt(sampler2D map, vec2 uv) {
    ivec2 size = textureSize(map, 0);
    return texelFetch(map, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
}

void main() {
    blended = keyWeight() * mix(texelAt(earlier, screenUv + shifts.xy), texelAt(later, screenUv + shifts.zw), laterShare);
}
