// Draws the Milky Way: a mottled band with a dark rift along it.
#include "sky/noise.glsl"
#include "sky/starlight.glsl"

const vec3 GLOW = vec3(0.065, 0.1, 0.17);
const vec3 CORE_GLOW = vec3(0.06, 0.04, 0.03); // The brightest parts are warmer.
const float BAND_WIDTH = 0.15; // In radians.
const float RIFT_WIDTH = 0.035, RIFT_WAVINESS = 0.035; // In radians.
const float RIFT_OPACITY = 0.75;
const float MOTTLING = 0.26, MOTTLING_FREQUENCY = 0.55; // The noise's contrast, and its tiles per radian.
const float DETAIL = 0.6, DETAIL_FREQUENCY = 3.1; // The same for a finer octave.
const float CENTRE_GAIN = 0.35; // The band is brighter towards the galaxy's centre, along z.

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 glow;

void main() {
    vec3 ray = rayAt(screenUv);
    vec3 place = ray * starsToWorld();
    vec4 noise = volumeNoise(MOTTLING_FREQUENCY * place);
    noise.xy += DETAIL * volumeNoise(DETAIL_FREQUENCY * place).wx;
    float latitude = dot(place, GALACTIC_POLE);
    float band = exp(-square(latitude / BAND_WIDTH) + MOTTLING * noise.x) * (1.0 + CENTRE_GAIN * place.z);
    float rift = 1.0 - RIFT_OPACITY * exp(-square((latitude + RIFT_WAVINESS * noise.y) / RIFT_WIDTH));
    glow = vec4((GLOW + CORE_GLOW * band) * band * rift * square(night) * starVisibility(screenUv, ray), 0.0);
}
