// Blurs a volume layer just enough to merge each 2x2 block of jittered rays.

uniform sampler2D layerLight;
uniform sampler2D layerRanges;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 light;
layout(location = 1) out vec4 ranges;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(layerLight, 0));
    light = vec4(0.0);
    ranges = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec2 uv = screenUv + (vec2(corner & 1, corner >> 1) - 0.5) * texel;
        light += 0.25 * textureLod(layerLight, uv, 0.0);
        ranges += 0.25 * textureLod(layerRanges, uv, 0.0);
    }
}
