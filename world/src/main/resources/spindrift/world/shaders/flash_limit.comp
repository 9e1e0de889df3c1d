// Finds how much of a flash, and of its bolts, the image can take, from three exposed thumbnails. Light is additive, so
// any fraction of either can be tried without rendering again.
#include "engine/tone_curve.glsl"

const uint THREADS = 32u;
// The most that a flash may brighten the image. The documented cap of 1.7 allows for glints too small to meter.
const float MAX_GAIN = 1.52;
const float MAX_BOLT_GAIN = 1.2; // The same for the bolts alone, which matters only at night.
const int BISECTIONS = 12;
const float LEAST_SHARE = 1e-6;
const float DISPLAY_GAMMA = 2.2;

layout(local_size_x = THREADS) in;

layout(std430, binding = 0) writeonly buffer Limits {
    vec2 limits;
};

uniform sampler2D lit;
uniform sampler2D dark;
uniform sampler2D withBolts;

shared vec3 partialSums[THREADS];

// Sums over the threads, in a fixed order.
vec3 sumOf(vec3 own) {
    barrier();
    partialSums[gl_LocalInvocationIndex] = own;
    barrier();
    vec3 sum = vec3(0.0);
    for (uint thread = 0u; thread < THREADS; thread++) {
        sum += partialSums[thread];
    }
    return sum;
}

// Adds a fraction of the difference that a thumbnail makes to the dark one. Returns the total light that a display emits
// for the result (x), and the total luminances of the dark thumbnail (y) and of the difference (z).
vec3 meter(sampler2D brighter, float share) {
    ivec2 size = textureSize(dark, 0);
    vec3 sum = vec3(0.0);
    for (int index = int(gl_LocalInvocationIndex); index < size.x * size.y; index += int(THREADS)) {
        ivec2 pixel = ivec2(index % size.x, index / size.x);
        vec3 base = texelFetch(dark, pixel, 0).rgb;
        vec3 added = texelFetch(brighter, pixel, 0).rgb - base;
        vec2 point = vec2(pixel) + 0.5;
        vec3 signal = clamp(applyLetterboxAndFade(toSignal(base + share * added, point / vec2(size)), point), 0.0, 1.0);
        sum += vec3(pow(max(luminance(signal), 1e-9), DISPLAY_GAMMA), luminance(base), luminance(added));
    }
    return sumOf(sum);
}

// Returns a bound on the displayed light that a fraction of the bolts adds. The frame draws them thinner and brighter
// than the thumbnail does, which makes a faint line show more and a bright one less.
float addedByBolts(float share, float unlit) {
    float most = 0.0;
    for (float thinner = 1.0; thinner <= 16.0; thinner *= 4.0) {
        most = max(most, (meter(withBolts, thinner * share).x - unlit) / thinner);
    }
    return most;
}

// The next two search for the greatest fraction that adds no more than `allowed`. They try the highest first, and then
// bisect geometrically, since the answer may be very small. This one also returns what it adds.
vec2 greatestBoltShare(float unlit, float allowed) {
    vec2 low = vec2(LEAST_SHARE, 0.0);
    float high = 1.0;
    for (int i = 0; i <= BISECTIONS && low.x < high; i++) {
        float share = i == 0 ? high : sqrt(low.x * high);
        float added = addedByBolts(share, unlit);
        low = added <= allowed ? vec2(share, added) : low;
        high = added <= allowed ? high : share;
    }
    return low;
}

float greatestFlashShare(float high, float unlit, float allowed) {
    float low = LEAST_SHARE * high;
    for (int i = 0; i <= BISECTIONS && low < high; i++) {
        float share = i == 0 ? high : sqrt(low * high);
        bool fits = meter(lit, share).x - unlit <= allowed;
        low = fits ? share : low;
        high = fits ? high : share;
    }
    return low;
}

void main() {
    vec3 unlit = meter(lit, 0.0);
    vec2 bolts = greatestBoltShare(unlit.x, (MAX_BOLT_GAIN - 1.0) * unlit.x);
    float inScene = min(1.0, (MAX_GAIN - 1.0) * unlit.y / max(unlit.z, 1e-20));
    float flash = greatestFlashShare(inScene, unlit.x, (MAX_GAIN - 1.0) * unlit.x - bolts.y);
    if (gl_LocalInvocationIndex == 0u) {
        limits = vec2(flash, bolts.x);
    }
}
