// Computes each wave's amplitude from JONSWAP spectra (Hasselmann et al., 1973) with Donelan-Banner directional
// spreading (Donelan et al., 1985; Banner, 1990). WaveSpectrum.java does the same on the CPU.
#include "ocean/modes.glsl"

const float PEAK_WIDTH_BELOW = 0.07; // JONSWAP's sigma, on each side of the peak frequency.
const float PEAK_WIDTH_ABOVE = 0.09;

struct Train {
    float alpha;
    float peakOmega;
    float gamma;
    vec2 heading;
    float leastNarrowness;
};

uniform Train wind;
uniform Train swell;

float jonswap(Train train, float omega) {
    const float MIN_RATIO = 0.35; // Below this fraction of the peak frequency, the spectrum is negligible.
    float ratio = omega / train.peakOmega;
    float offPeak = (ratio - 1.0) / (ratio <= 1.0 ? PEAK_WIDTH_BELOW : PEAK_WIDTH_ABOVE);
    float sharpening = pow(train.gamma, exp(-0.5 * min(square(offPeak), 100.0)));
    float cutOff = exp(-1.25 / max(square(square(ratio)), 0.015));
    return ratio < MIN_RATIO ? 0.0 : train.alpha * square(GRAVITY / square(omega)) / omega * cutOff * sharpening;
}

// Returns Donelan and Banner's beta for a frequency, given as a ratio to the peak's.
float narrowness(float ratio) {
    if (ratio < 0.95) {
        return 2.61 * pow(max(ratio, 0.56), 1.3);
    }
    return ratio < 1.6 ? 2.28 * pow(ratio, -1.3) : pow(10.0, -0.4 + 0.8393 * pow(ratio, -1.134));
}

// Returns the height variance per unit area of the wavenumber plane.
float density(Train train, vec2 wave) {
    float k = length(wave);
    float omega = sqrt(GRAVITY * k);
    float beta = max(narrowness(omega / train.peakOmega), train.leastNarrowness);
    float angle = acos(clamp(dot(wave, train.heading) / k, -1.0, 1.0));
    float spreading = 0.5 * beta / (square(cosh(beta * angle)) * tanh(beta * PI));
    return jonswap(train, omega) * spreading * GRAVITY / (2.0 * omega * k);
}

void main() {
    ivec2 mode = currentMode();
    int furthest = max(abs(mode.x), abs(mode.y));
    // The peak of a long sea is narrower than the step between waves, so the cells near the centre are supersampled.
    int taps = furthest <= 6 ? 8 : furthest <= 16 ? 3 : 1;
    float sum = 0.0;
    for (int tap = 0; tap < (turnsPerLoop[slotOf(mode)] == 0u ? 0 : taps * taps); tap++) {
        vec2 wave = (vec2(mode) - 0.5 + (vec2(tap % taps, tap / taps) + 0.5) / float(taps)) * stepK;
        sum += density(wind, wave) + density(swell, wave);
    }
    amplitudes[slotOf(mode)] = sqrt(2.0 * sum) * stepK / float(taps);
}
