// Draws the slope and compression of one wake wave. Its phase is stationary in age and direction, so a coarse mesh
// gives smooth crests.
#include "ocean/wake_track.glsl"

const float TRANSVERSE_SLOPE = 0.14; // Scales the slope of the waves that follow the body,
const float DIVERGENT_SLOPE = 0.42; // and of those that fan out from it.
const vec2 FROUDE_RANGE = vec2(0.04, 0.24); // A body starts to make waves between these Froude numbers.
const float LONG_CUTOFF = 2.0, SHORT_CUTOFF = 0.045; // Waves halve at k = LONG / length and 1 / (SHORT × beam).
const float HARMONIC_GAIN = 1.6, MAX_HARMONIC = 0.45; // The second harmonic's ratio to the wave: per slope, and at most.
const float ONSET_RUN = 0.35, DECAY_PER_RUN = 0.4; // A run is the body lengths covered since the wave was made.
const vec2 WAVE_TEXELS = vec2(3.0, 6.0), HARMONIC_TEXELS = vec2(6.0, 10.0); // Each fades in between these wavelengths.

layout(location = 0) in vec2 travelled;
layout(location = 1) in vec2 celerity;
layout(location = 2) in vec4 ray;
layout(location = 0) out vec4 wave;

void main() {
    float age = ray.x;
    float speed = ray.y;
    float stretch = ray.z;
    float crestSpeed = max(length(celerity), 0.01);
    vec2 direction = celerity / crestSpeed;
    float k = GRAVITY / square(crestSpeed);
    float angle = k * (dot(direction, travelled) - crestSpeed * age) + sign(stretch) * 0.25 * PI;

    // A body makes few waves much longer than itself or much shorter than its beam, and a slow one makes few at all.
    float froude = speed * inversesqrt(GRAVITY * bodyLength);
    float generated = smoothstep(FROUDE_RANGE.x, FROUDE_RANGE.y, froude) * k * bodyLength / (k * bodyLength + LONG_CUTOFF)
        / (1.0 + square(SHORT_CUTOFF * k * beam));
    float run = speed * age / bodyLength;
    float decay = smoothstep(0.0, ONSET_RUN, run) * inversesqrt(1.0 + DECAY_PER_RUN * run)
        * fadeOut(0.65 * span, span + 1e-3, age);
    // Waves bunch towards a fold of the mesh, where they would end in a hard edge.
    float foldFade = smoothstep(0.0, 0.3, square(stretch));
    float bunching = inversesqrt(sqrt(square(stretch) + 0.15));
    float focus = foldFade * bunching;
    float resolved = smoothstep(WAVE_TEXELS.x, WAVE_TEXELS.y, TAU / (k * texel));
    float steepest = mix(DIVERGENT_SLOPE, TRANSVERSE_SLOPE, smoothstep(0.0, 0.95, stretch));
    float slope = ray.w * steepest * generated * decay * focus * resolved;
    // Stokes's second harmonic sharpens the crests of steep waves, and flattens their troughs.
    float sharpening = abs(slope) * min(HARMONIC_GAIN * abs(slope), MAX_HARMONIC)
        * smoothstep(HARMONIC_TEXELS.x, HARMONIC_TEXELS.y, TAU / (k * texel));
    float fall = slope * sin(angle) + sharpening * sin(2.0 * angle);
    wave = vec4(-fall * direction, slope * cos(angle) + sharpening * cos(2.0 * angle), 0.0);
}
