// A radix-2 inverse FFT (Cooley and Tukey, 1965) of lines of centred waves into lines of twice as many texels. Lines are
// written transposed, so that a second run does the other axis.
// Sixteen threads share a line. Each does four stages in registers, swaps values with the others through shared memory,
// and does four more. A barrier for every stage costs llvmpipe several times as much.
#include "engine/common.glsl"

const int MODES = 128;
const int TEXELS = 256;
const int THREADS = 16;
const int LINES_PER_GROUP = 4;

layout(local_size_x = THREADS, local_size_y = LINES_PER_GROUP) in;
uniform samplerBuffer waves;
layout(std430, binding = 1) writeonly buffer Texels { vec2 texels[]; };

shared vec2 exchange[LINES_PER_GROUP][THREADS][THREADS];

// Sixteen complex numbers. Number n is in column n / 4 and row n % 4.
struct Complex16 {
    mat4 real;
    mat4 imaginary;
};

mat4 butterflies(mat4 values) {
    return mat4(values[0] + values[2], values[1] + values[3], values[0] - values[2], values[1] - values[3]);
}

// Runs two stages, which transform each row. The only twiddle between them is a quarter turn.
Complex16 twoStages(Complex16 values) {
    mat4 real = butterflies(values.real);
    mat4 imaginary = butterflies(values.imaginary);
    return Complex16(
        butterflies(mat4(real[0], real[2], real[1], -imaginary[3])),
        butterflies(mat4(imaginary[0], imaginary[2], imaginary[1], real[3])));
}

Complex16 twiddled(Complex16 values, mat4 turns) {
    Complex16 result;
    for (int column = 0; column < 4; column++) {
        vec4 cosine = cos(TAU * turns[column]);
        vec4 sine = sin(TAU * turns[column]);
        result.real[column] = values.real[column] * cosine - values.imaginary[column] * sine;
        result.imaginary[column] = values.real[column] * sine + values.imaginary[column] * cosine;
    }
    return result;
}

Complex16 fourStages(Complex16 values) {
    const vec4 COUNT = vec4(0.0, 1.0, 2.0, 3.0);
    Complex16 halfway = twiddled(twoStages(values), outerProduct(COUNT, COUNT) / 16.0);
    return twoStages(Complex16(transpose(halfway.real), transpose(halfway.imaginary)));
}

// Loads every sixteenth wave of a line, in the transform's order: positive waves, zero padding, then negative waves.
Complex16 load(int start) {
    Complex16 values = Complex16(mat4(0.0), mat4(0.0));
    for (int row = 0; row < 4; row++) {
        vec2 positive = texelFetch(waves, start + MODES / 2 + THREADS * row).xy;
        vec2 negative = texelFetch(waves, start + THREADS * row).xy;
        values.real[0][row] = positive.x;
        values.imaginary[0][row] = positive.y;
        values.real[3][row] = negative.x;
        values.imaginary[3][row] = negative.y;
    }
    return values;
}

void main() {
    const mat4 NUMBERS = mat4(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    int thread = int(gl_LocalInvocationID.x);
    int lane = int(gl_LocalInvocationID.y);
    int lines = int(gl_NumWorkGroups.x) * LINES_PER_GROUP;
    int line = int(gl_WorkGroupID.x) * LINES_PER_GROUP + lane;
    int field = int(gl_WorkGroupID.y);

    Complex16 values = fourStages(load((field * lines + line) * MODES + thread));
    values = twiddled(values, NUMBERS * (float(thread) / float(TEXELS)));
    for (int n = 0; n < THREADS; n++) {
        exchange[lane][n][thread] = vec2(values.real[n / 4][n % 4], values.imaginary[n / 4][n % 4]);
    }
    barrier();
    for (int n = 0; n < THREADS; n++) {
        vec2 value = exchange[lane][thread][n];
        values.real[n / 4][n % 4] = value.x;
        values.imaginary[n / 4][n % 4] = value.y;
    }
    values = fourStages(values);
    for (int n = 0; n < THREADS; n++) {
        int texel = thread + THREADS * n;
        texels[(field * TEXELS + texel) * lines + line] = vec2(values.real[n / 4][n % 4], values.imaginary[n / 4][n % 4]);
    }
}
