// The box that some smoke shades, whose back faces cover every pixel in it. It also finds the sun's share of the light
// on level ground there.
#include "engine/lighting.glsl"
#include "terrain/island_shadow.glsl"

const float SKY_GAIN = 1.5, INDIRECT_SUN = 0.04; // These estimate the ambient light, which a shadow leaves.

uniform vec3 smokeCentre;
uniform vec3 corners[8];

layout(location = 0) flat out float sunShare;

void main() {
    Receiver receiver = daylightReceiver(smokeCentre, heightOf(smokeCentre));
    receiver.landShadow = islandShadowAt(smokeCentre);
    Light light = evaluateLights(receiver);
    float direct = luminance(light.sun) * max(sunDirection.y, 0.0) / PI;
    sunShare = direct / (direct + luminance(SKY_GAIN * light.sky + INDIRECT_SUN * light.sun) + 1e-6)
        * shadowSharpness(light.visibility) * luminance(hazeTransmittance(length(smokeCentre), receiver.height));
    gl_Position = toClip(corners[gl_VertexID]);
}
