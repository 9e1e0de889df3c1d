// A radix-2 inverse FFT in shared memory (Cooley and Tukey, 1965). Each group turns one line of centred waves into a
// line of twice as many texels, and writes it transposed, so that a second run does the other axis.
#include "engine/common.glsl"

const uint MODES = 128u;
const uint TEXELS = 256u;

layout(local_size_x = 128) in;
layout(std430, binding = 0) readonly buffer Waves { vec4 waves[]; };
layout(std430, binding = 1) writeonly buffer Texels { vec4 texels[]; };

shared vec4 line[TEXELS];

void butterfly(uint thread, uint span, out vec4 sum, out vec4 difference) {
    uint offset = thread & (span - 1u);
    uint first = 2u * thread - offset;
    float angle = PI * float(offset) / float(span);
    vec2 twiddle = vec2(cos(angle), sin(angle));
    vec4 even = line[first];
    vec4 odd = line[first + span];
    odd = vec4(complexProduct(odd.xy, twiddle), complexProduct(odd.zw, twiddle));
    sum = even + odd;
    difference = even - odd;
}

void main() {
    uint thread = gl_LocalInvocationID.x;
    uint lines = gl_NumWorkGroups.x;
    uint plane = gl_WorkGroupID.y;

    // In the first stage each wave is paired with a zero of the padding, so that stage is only a copy.
    vec4 wave = waves[(plane * lines + gl_WorkGroupID.x) * MODES + thread];
    uint pair = (bitfieldReverse((thread - MODES / 2u) & (MODES - 1u)) >> 25) * 2u;
    line[pair] = wave;
    line[pair + 1u] = thread < MODES / 2u ? -wave : wave;

    vec4 sum;
    vec4 difference;
    for (uint span = 2u; span < MODES; span *= 2u) {
        barrier();
        butterfly(thread, span, sum, difference);
        uint first = 2u * thread - (thread & (span - 1u));
        line[first] = sum;
        line[first + span] = difference;
    }
    barrier();
    butterfly(thread, MODES, sum, difference);
    uint start = plane * TEXELS * lines + gl_WorkGroupID.x;
    texels[start + thread * lines] = sum;
    texels[start + (thread + MODES) * lines] = difference;
}
