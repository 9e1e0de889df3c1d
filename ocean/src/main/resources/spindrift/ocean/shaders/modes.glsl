// A cascade's wave components, in a table centred on the wave (0, 0). Cascade.java does the same on the CPU.
#include "engine/common.glsl"
#include "engine/hash.glsl"

const int MODES = 128;
const float PHASE_STEPS = 16777216.0; // 2^24: the phase's top bits, which a float holds exactly.

layout(local_size_x = 16, local_size_y = 16) in;
layout(std430, binding = 2) readonly buffer Frequencies { uint turnsPerLoop[]; };
layout(std430, binding = 3) buffer Amplitudes { float amplitudes[]; };

uniform float stepK;
uniform int phaseSeed;
uniform int loopClock;

ivec2 currentMode() {
    return ivec2(gl_GlobalInvocationID.xy) - MODES / 2;
}

// Returns a wave's index. The first row and column lie outside every band, so their opposites may wrap round to them.
int slotOf(ivec2 mode) {
    ivec2 cell = (mode + MODES / 2) & (MODES - 1);
    return cell.y * MODES + cell.x;
}

// Returns a wave's amplitude and current phase, as a complex number. The phase wraps exactly, as an integer.
vec2 waveAt(ivec2 mode) {
    uint turn = hashCell(phaseSeed, mode) - turnsPerLoop[slotOf(mode)] * uint(loopClock);
    float angle = float(int(turn) >> 8) * (TAU / PHASE_STEPS);
    return amplitudes[slotOf(mode)] * vec2(cos(angle), sin(angle));
}
