// Computes the spectra of displacement, compression and slope at one instant (Tessendorf, "Simulating Ocean Water",
// 2001). Two real fields share each complex number.
#include "ocean/modes.glsl"

const float TEXELS = 256.0;

layout(std430, binding = 0) writeonly buffer Spectrum { vec2 spectrum[]; };

// The order of the spline that displacement is sampled with. Its blur is compensated here.
uniform float filterOrder;

void main() {
    ivec2 mode = currentMode();
    vec2 wave = vec2(mode) * stepK;
    float k = max(length(wave), 1e-6);
    vec2 height = 0.5 * (waveAt(mode) + waveAt(-mode) * vec2(1.0, -1.0));
    vec2 slope = complexProduct(height, vec2(-wave.y, wave.x));
    // To second order, a spline passes exp(-order * x^2 / 6) of a wave, where x is half its phase step.
    float sharpening = exp(filterOrder * square(PI * length(vec2(mode)) / TEXELS) / 6.0);
    spectrum[slotOf(mode)] = slope / k * sharpening;
    spectrum[MODES * MODES + slotOf(mode)] = complexProduct(height, vec2(sharpening, k));
    spectrum[2 * MODES * MODES + slotOf(mode)] = slope;
}
