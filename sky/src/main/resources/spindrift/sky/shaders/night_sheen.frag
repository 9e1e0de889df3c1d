// Adds a soft glow to the environment map above each side light, which lays a sheen on the water. There is none on the
// key light's side, where the water glitters.
#include "engine/lighting.glsl"
#include "engine/sky_map.glsl"

const vec3 GAIN = vec3(0.3, 0.4, 0.48);
const float BEARING_SHARPNESS = 60.0; // The concentration of each glow's von Mises falloff.
const vec2 RISE_SINES = vec2(0.2, 0.62), FADE_SINES = vec2(0.7, 1.0); // Glows fade in and out over these elevations.
const vec2 KEY_COSINES = vec2(0.3, 0.8);
const float CLOUD_LOSS = 0.7;

uniform float strength;
uniform sampler2D clouds;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 glow;

void main() {
    Light light = evaluateLights(daylightReceiver(vec3(0.0), 0.0));
    vec3 direction = skyMapDirection(2.0 * screenUv - 1.0);
    vec2 bearing = normalize(direction.xz + 1e-6);
    vec4 cosines = vec3(bearing.x, 0.0, bearing.y) * SIDE_DIRECTIONS / SIDE_COSINE;
    float around = dot(exp(BEARING_SHARPNESS * (cosines - 1.0)), vec4(1.0))
        * (1.0 - light.keyWeight * smoothstep(KEY_COSINES.x, KEY_COSINES.y, dot(bearing, sunDirection.xz)));
    float up = smoothstep(RISE_SINES.x, RISE_SINES.y, direction.y) * fadeOut(FADE_SINES.x, FADE_SINES.y, direction.y);
    float clear = 1.0 - CLOUD_LOSS * textureLod(clouds, screenUv, 0.0).a;
    glow = vec4(GAIN * strength * around * up * clear * light.side, 0.0);
}
