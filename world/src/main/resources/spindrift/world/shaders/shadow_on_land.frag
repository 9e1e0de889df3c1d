// Darkens the lit land in actors' shadows, by the sun's share of the light on level ground.
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"

uniform sampler2D opaqueRanges;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 darkness;

void main() {
    float range = texelFetch(opaqueRanges, ivec2(gl_FragCoord.xy), 0).r;
    vec3 position = rayAt(screenUv) * range;
    float height = heightOf(position);
    Receiver receiver = solidReceiver(position, height, vec3(0.0, 1.0, 0.0), 1.0, islandShadowAt(position));
    receiver.localLights = false;
    Light light = evaluateLights(receiver);
    float direct = luminance(light.sun) * max(sunDirection.y, 0.0) / PI;
    float share = direct / (direct + luminance(1.5 * light.sky + 0.04 * light.sun) + 1e-6);
    // Water scatters light into a shadow on the seabed.
    float sharpness = shadowSharpness(light.visibility) * exp(0.08 * min(height, 0.0));
    darkness = vec4(0.0, 0.0, 0.0, step(1e-3, range) * share * sharpness * (1.0 - actorShadowAt(position, 1.5)));
}
