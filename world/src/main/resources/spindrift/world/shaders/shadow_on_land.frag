// Darkens the lit land in actors' shadows, by the sun's share of the light on level ground.
#include "engine/actor_shadows.glsl"
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"

uniform sampler2D opaqueRanges;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 darkness;

void main() {
    float range = texelFetch(opaqueRanges, ivec2(gl_FragCoord.xy), 0).r;
    vec3 position = rayAt(screenUv) * range;
    float height = heightOf(position);
    Light light = lightOnSolid(position.xz, height);
    float direct = luminance(light.sun) * max(sunDirection.y, 0.0) / PI * islandShadowAt(position);
    float share = direct / (direct + 1.5 * luminance(light.sky) + 0.04 * luminance(light.sun) + 1e-6);
    // Water scatters light into a shadow on the seabed.
    float sharpness = saturate(0.25 + 3.0 * light.visibility) * exp(0.08 * min(height, 0.0));
    darkness = vec4(0.0, 0.0, 0.0, step(1e-3, range) * share * sharpness * (1.0 - actorShadowAt(position, 1.5)));
}
