// Lays a veil over a picture, as much of it as lies in front of each pixel's surface.
// variants: SKY_MAP
#include "sky/volume_layer.glsl"

uniform sampler2D layerLight;
uniform sampler2D layerRanges;
uniform sampler2D depth;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 veil;

void main() {
    vec4 light = textureLod(layerLight, screenUv, 0.0);
#ifndef SKY_MAP
    vec3 ray = rayAt(screenUv);
    float nearness = texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r;
    light.a = veilDepth(layerLight, layerRanges, screenUv, ray, NEAR / max(nearness * dot(ray, viewForward), 1e-9));
#endif
    veil = vec4(light.rgb, 1.0) * (1.0 - exp(-light.a));
}
