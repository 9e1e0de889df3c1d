// Draws the Milky Way: a mottled band with a dark rift along it.
#include "sky/noise.glsl"
#include "sky/starlight.glsl"

const vec3 GLOW = vec3(0.034, 0.032, 0.036);
const float BAND_WIDTH = 0.15; // In radians.
const float RIFT_WIDTH = 0.035;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 glow;

void main() {
    vec3 ray = rayAt(screenUv);
    vec3 place = ray * starsToWorld();
    vec4 noise = volumeNoise(0.8 * place);
    float latitude = dot(place, GALACTIC_POLE);
    float band = exp(-square(latitude / BAND_WIDTH) + 0.36 * noise.x) * (1.0 + 0.6 * place.z);
    float rift = 1.0 - 0.75 * exp(-square((latitude + 0.035 * noise.y) / RIFT_WIDTH));
    glow = vec4(GLOW * band * rift * square(night) * starVisibility(screenUv, ray), 0.0);
}
