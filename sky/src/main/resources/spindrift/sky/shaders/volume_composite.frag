// Composites the part of a volume layer (fog or rain curtains) that lies in front of each pixel's surface.
// variants: SKY_MAP
#include "sky/volume_layer.glsl"

uniform sampler2D layerLight;
uniform sampler2D layerRanges;
uniform sampler2D depth;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 premultiplied;

void main() {
    vec4 light = textureLod(layerLight, screenUv, 0.0);
#ifndef SKY_MAP
    vec3 ray = rayAt(screenUv);
    float stored = texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r;
    light.a = layerOpticalDepth(layerLight, layerRanges, screenUv, ray, NEAR / max(stored * dot(ray, viewForward), 1e-9));
#endif
    premultiplied = vec4(light.rgb, 1.0) * (1.0 - exp(-light.a));
}
