// How far each point is past breaking. A drifting noise, renewed every few seconds, gates all but a few crests.
#include "engine/common.glsl"
#include "engine/hash.glsl"

const int TEXELS = 256;
const float TILE = 401.0;
const int GATE_CELLS = 36;
const float GATE_OPEN = 0.15;

layout(std430, binding = 0) readonly buffer Field { vec4 field[]; };

uniform mat3x2 gateTiling;
uniform ivec2 gateSeeds;
uniform float gateAge;
uniform float gate;
uniform float threshold;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 excess;

float gradientNoise(int seed, vec2 uv) {
    vec2 point = fract(uv + hashUnit3(uint(seed)).xy) * float(GATE_CELLS);
    ivec2 cell = ivec2(point);
    vec2 within = point - vec2(cell);
    vec2 ease = within * within * (3.0 - 2.0 * within);
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec2 gradient = 2.0 * hashUnit3(hashCell(seed, (cell + corner) % GATE_CELLS)).xy - 1.0;
        vec2 weight = mix(1.0 - ease, ease, vec2(corner));
        sum += weight.x * weight.y * dot(gradient, within - vec2(corner));
    }
    return 1.85 * sum;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec2 uv = tiled(gateTiling, screenUv * TILE);
    // Weights whose squares sum to 1 keep the noise's variance, and so the amount of foam, from pulsing.
    float turn = 0.5 * PI * gateAge;
    float noise = gradientNoise(gateSeeds.x, uv) * cos(turn) + gradientNoise(gateSeeds.y, uv) * sin(turn);
    excess = vec4(field[texel.y * TEXELS + texel.x].x + gate * min(noise - GATE_OPEN, 0.0) - threshold);
}
