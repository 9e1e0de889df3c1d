// Covers the image, and finds the sun's share of the light on level ground under some smoke.
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"

const float SKY_GAIN = 1.5, INDIRECT_SUN = 0.04; // These estimate the ambient light, which a shadow leaves.

uniform vec3 smokeCentre;

layout(location = 0) out vec2 screenUv;
layout(location = 1) flat out float sunShare;

void main() {
    Receiver receiver = daylightReceiver(smokeCentre, heightOf(smokeCentre));
    receiver.landShadow = islandShadowAt(smokeCentre);
    Light light = evaluateLights(receiver);
    float direct = luminance(light.sun) * max(sunDirection.y, 0.0) / PI;
    sunShare = direct / (direct + luminance(SKY_GAIN * light.sky + INDIRECT_SUN * light.sun) + 1e-6)
        * shadowSharpness(light.visibility) * luminance(hazeTransmittance(length(smokeCentre), receiver.height));
    screenUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screenUv - 1.0, 0.0, 1.0);
}
