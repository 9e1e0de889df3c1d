// Computes the source of each foam age: breaking waves make heads, blurred heads make wash, and smeared wash makes
// residue. No age may feed itself through a blur, or the foam's history would be unbounded.
#include "engine/common.glsl"
#include "engine/hash.glsl"
#include "ocean/foam_previous.glsl"

const int TEXELS = 256;
const float TILE = 401.0; // The largest cascade's side.
const int GATE_CELLS = 36; // The gate is the noise that chooses which crests break. These are its cells along a tile.
const float GATE_OPEN = 0.15; // Where the noise is below this, breaking is suppressed.
const float BIRTH_RAMP = 0.9; // A crest breaks fully this far past the threshold.
const float RESIDUE_GAIN = 1.8; // Residue per unit of smeared wash.
const float NOISE_GAIN = 1.85; // Scales the gate's noise to about -1 to 1.

uniform samplerBuffer field;

uniform mat3x2 gateTiling;
uniform ivec2 gateSeeds;
uniform float gateAge;
uniform float gate;
uniform float threshold;
uniform vec2 heading;
uniform vec2 remainder;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 sources;

float gradientNoise(int seed, vec2 uv) {
    vec2 point = fract(uv + hashUnit3(uint(seed)).xy) * float(GATE_CELLS);
    ivec2 cell = ivec2(point);
    vec2 within = point - vec2(cell);
    vec2 ease = within * within * (3.0 - 2.0 * within);
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        ivec2 node = (cell + corner) * ivec2(lessThan(cell + corner, ivec2(GATE_CELLS)));
        vec2 gradient = 2.0 * hashUnit3(hash32(uint(seed + node.y * GATE_CELLS + node.x))).xy - 1.0;
        vec2 weight = mix(1.0 - ease, ease, vec2(corner));
        sum += weight.x * weight.y * dot(gradient, within - vec2(corner));
    }
    return NOISE_GAIN * sum;
}

// Returns how strongly a crest breaks. A drifting noise, renewed every few seconds, suppresses all but a few crests.
float breaking() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec2 uv = tiled(gateTiling, screenUv * TILE);
    // Weights whose squares sum to 1 keep the noise's variance, and so the amount of foam, constant.
    float turn = 0.5 * PI * gateAge;
    float noise = gradientNoise(gateSeeds.x, uv) * cos(turn) + gradientNoise(gateSeeds.y, uv) * sin(turn);
    return (texelFetch(field, texel.y * TEXELS + texel.x).x + gate * min(noise - GATE_OPEN, 0.0) - threshold) / BIRTH_RAMP;
}

// Returns the previous tick's wash at an offset in metres.
float washAt(vec2 uv, vec2 downwindAndAcross) {
    return previousFoamAt(uv + complexProduct(downwindAndAcross, heading) / TILE).y;
}

void main() {
    vec2 uv = screenUv - remainder;
    vec3 here = previousFoamAt(uv);
    // Four taps along the wind draw the wash out into streaks.
    float smeared = here.y + washAt(uv, vec2(-6.3, 0.5)) + washAt(uv, vec2(-3.0, -0.8)) + washAt(uv, vec2(2.6, 0.9));
    sources = vec4(breaking(), here.x, 0.25 * RESIDUE_GAIN * smeared, 0.0);
}
