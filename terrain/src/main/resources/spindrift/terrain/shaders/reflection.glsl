// The land as the sea reflects it: lit with no shadows, and premultiplied.
#include "engine/lighting.glsl"

// As in LandInstant.java.
const float UNREFLECTED = 9000.0;

layout(location = 0) out vec4 reflection;

// The position is from the eye, and `sky` is the share of the sky that reaches the surface.
void storeReflected(vec3 position, float height, vec3 albedo, vec3 normal, float sky) {
    if (height < 0.0) {
        discard;
    }
    float range = length(position);
    Light light = lightOnSolid(position.xz, height);
    vec3 falling = sky * (light.sky + light.sun * saturate(dot(normalize(normal), sunDirection)) / PI);
    reflection = vec4(throughHaze(albedo * falling, position / range, range, height), 1.0) * fadeOut(0.65 * UNREFLECTED, UNREFLECTED, range);
}
