// Brightens the environment map at night, most of all overhead. Water reflects little of the high sky, and would
// otherwise be black from the middle distance to the eye.
#include "engine/common.glsl"
#include "engine/sky_map.glsl"

const vec3 HIGH_GAIN = vec3(11.0, 11.5, 8.5);
const vec3 CLOUD_GAIN = vec3(3.5); // Clouds are bright already.
const vec2 RISE_SINES = vec2(-0.05, 0.85); // The gain rises from 1 over these sines of elevation.

uniform float strength;
uniform sampler2D clouds;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 gain;

void main() {
    float rise = smoothstep(RISE_SINES.x, RISE_SINES.y, skyMapDirection(2.0 * screenUv - 1.0).y);
    vec3 high = mix(HIGH_GAIN, CLOUD_GAIN, saturate(textureLod(clouds, screenUv, 0.0).a));
    gain = vec4(mix(vec3(1.0), high, strength * rise), 1.0);
}
