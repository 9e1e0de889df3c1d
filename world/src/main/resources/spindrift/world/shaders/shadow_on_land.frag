// Darkens the lit land in actors' shadows, by the sun's share of the light on level ground.
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"

const float SKY_GAIN = 1.5, INDIRECT_SUN = 0.04; // These estimate the ambient light, which a shadow leaves.
const float FADE_PER_DEPTH = 0.08; // In 1/m. Water scatters light into a shadow on the seabed.
const float PCF_RADIUS = 1.5; // In texels.

uniform sampler2D opaqueRanges;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 shade;

void main() {
    float range = texelFetch(opaqueRanges, ivec2(gl_FragCoord.xy), 0).r;
    vec3 position = rayAt(screenUv) * range;
    float height = heightOf(position);
    Receiver receiver = solidReceiver(position, height, vec3(0.0, 1.0, 0.0), 1.0, islandShadowAt(position));
    receiver.localLights = false;
    Light light = evaluateLights(receiver);
    float direct = luminance(light.sun) * max(sunDirection.y, 0.0) / PI;
    float share = direct / (direct + luminance(SKY_GAIN * light.sky + INDIRECT_SUN * light.sun) + 1e-6);
    float sharpness = shadowSharpness(light.visibility) * exp(FADE_PER_DEPTH * min(height, 0.0));
    shade = vec4(0.0, 0.0, 0.0, step(1e-3, range) * share * sharpness * (1.0 - actorShadowAt(position, PCF_RADIUS)));
}
