// Brightens the environment map at night, most of all overhead. Water reflects little of the high sky, and would
// otherwise be black from the middle distance to the eye.
#include "engine/common.glsl"
#include "engine/sky_map.glsl"

const vec3 HIGH_GAIN = vec3(10.0, 10.0, 8.0);
const vec2 RISE_SINES = vec2(-0.05, 0.85); // The gain rises from 1 over these sines of elevation.

uniform float darkness;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 gain;

void main() {
    float rise = smoothstep(RISE_SINES.x, RISE_SINES.y, skyMapDirection(2.0 * screenUv - 1.0).y);
    gain = vec4(mix(vec3(1.0), HIGH_GAIN, darkness * rise), 1.0);
}
