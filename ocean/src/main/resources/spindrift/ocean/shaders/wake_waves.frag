// Draws the slope and compression of one wake wave. Its phase is stationary in age and direction, so a coarse mesh
// gives smooth crests.
#include "ocean/wake_track.glsl"

const float TRANSVERSE_SLOPE = 0.14;
const float DIVERGENT_SLOPE = 0.42;
const vec2 FROUDE_RANGE = vec2(0.04, 0.24); // A body starts to make waves between these Froude numbers.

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
    float generated = smoothstep(FROUDE_RANGE.x, FROUDE_RANGE.y, froude) * k * bodyLength / (k * bodyLength + 2.0)
        / (1.0 + square(0.045 * k * beam));
    float run = speed * age / bodyLength;
    float decay = smoothstep(0.0, 0.35, run) * inversesqrt(1.0 + 0.4 * run) * fadeOut(0.65 * span, span + 1e-3, age);
    // Waves bunch towards a fold of the mesh, where they would end in a hard edge.
    float focus = smoothstep(0.0, 0.3, square(stretch)) * inversesqrt(sqrt(square(stretch) + 0.15));
    float resolved = smoothstep(3.0, 6.0, TAU / (k * texel));
    float steepest = mix(DIVERGENT_SLOPE, TRANSVERSE_SLOPE, smoothstep(0.0, 0.95, stretch));
    float slope = ray.w * steepest * generated * decay * focus * resolved;
    // Stokes's second harmonic sharpens the crests of steep waves, and flattens their troughs.
    float sharpening = abs(slope) * min(1.6 * abs(slope), 0.45) * smoothstep(6.0, 10.0, TAU / (k * texel));
    float fall = slope * sin(angle) + sharpening * sin(2.0 * angle);
    wave = vec4(-fall * direction, slope * cos(angle) + sharpening * cos(2.0 * angle), 0.0);
}
