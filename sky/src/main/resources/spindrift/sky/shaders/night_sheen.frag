// Adds a soft glow to the environment map around each of the night's lights, which lays a sheen on the water.
#include "engine/lighting.glsl"
#include "engine/sky_map.glsl"

const float GAIN = 0.6;
const float BEARING_SHARPNESS = 60.0; // The concentration of each glow's von Mises falloff.
const vec2 RISE_SINES = vec2(0.2, 0.62), FADE_SINES = vec2(0.7, 1.0); // Glows fade in and out over these elevations.

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 glow;

float glowTowards(vec3 direction, vec3 towardsLight) {
    return exp(BEARING_SHARPNESS * (dot(normalize(direction.xz + 1e-6), normalize(towardsLight.xz)) - 1.0));
}

void main() {
    vec3 direction = skyMapDirection(2.0 * screenUv - 1.0);
    float sum = 0.0;
    for (int side = 0; side < 4; side++) {
        sum += glowTowards(direction, SIDE_DIRECTIONS[side]);
    }
    sum *= fadeOut(0.3, 0.8, dot(normalize(direction.xz + 1e-6), sunDirection.xz));
    float height = smoothstep(RISE_SINES.x, RISE_SINES.y, direction.y) * fadeOut(FADE_SINES.x, FADE_SINES.y, direction.y);
    glow = vec4(GAIN * sum * height * sideLight * vec3(0.7, 0.92, 1.1), 0.0);
}
