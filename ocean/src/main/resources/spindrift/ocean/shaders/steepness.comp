// Computes the spectrum of the field that decides where waves break. WaveBreaking.java describes it.
#include "ocean/modes.glsl"

// Waves break a little ahead of their crests: a phase rotation of -20 degrees.
const vec2 FRONT_FACE = vec2(0.94, -0.34);
const float HEIGHT_SHARE = 0.15; // The weight of a wave's height, beside its steepness.

layout(std430, binding = 0) writeonly buffer Spectrum { vec2 spectrum[]; };

uniform vec2 heading;
uniform float power;
uniform float steepnessScale;
uniform float heightScale;

void main() {
    vec2 wave = vec2(currentMode()) * stepK;
    float k = max(length(wave), 1e-6);
    float steepness = pow(k, power) * square(dot(wave, heading) / k) * steepnessScale;
    vec2 weight = steepness * FRONT_FACE + vec2(HEIGHT_SHARE * heightScale, 0.0);
    spectrum[slotOf(currentMode())] = complexProduct(waveAt(currentMode()), weight);
}
