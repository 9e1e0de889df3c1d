// Runs one step of hydraulic erosion. A cell gathers from its neighbours and writes only itself, in integers, and
// nothing negative is divided, so every driver gives the same bits. JavaEroder.java does the same on the CPU, and
// ErosionInput.java gives the units.
#include "engine/hash.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const int DIRECTIONS = 8;
const int NOWHERE = DIRECTIONS;
// Opposite directions differ by 4, and the odd ones are diagonal.
const int ACROSS[DIRECTIONS] = int[](1, 1, 0, -1, -1, -1, 0, 1);
const int DOWN[DIRECTIONS] = int[](0, 1, 1, 1, 0, -1, -1, -1);
// The lengths of the two kinds of step: 24 / 17 approximates the root of 2.
const int STRAIGHT = 17;
const int DIAGONAL = 24;
// The angle of repose, 38 degrees, as a slope.
const int TALUS = 800;
// Water cuts a channel once it drains more cells than the square of this.
const int RILL_ROOT = 4;
// On gentler ground, water deposits its sediment.
const int SETTLING_SLOPE = 60;
const int SETTLING_DIVISOR = 4; // A quarter settles in each step.
const int FULL_SOFTNESS = 256; // Softness runs from 0 at the bedrock to this at the original surface.
const int MIN_BIAS = 16; // Four random bits are added to this to weight a neighbour.
// These two keep every product within 31 bits.
const int MAX_AMOUNT = 1 << 20;
const int MAX_DROP = 1 << 16;

struct Cell {
    int height;
    // The number of cells that drain through this one.
    int water;
    int sediment;
    int direction;
};

layout(std430, binding = 0) readonly buffer Raised { int raisedHeights[]; };
layout(std430, binding = 1) readonly buffer Bedrock { int bedrockHeights[]; };
layout(std430, binding = 2) readonly buffer Before { Cell before[]; };
layout(std430, binding = 3) writeonly buffer After { Cell after[]; };

uniform int side;
uniform int seed;

int integerSqrt(int value) {
    int root = 0;
    for (int bit = 1 << 10; bit > 0; bit >>= 1) {
        root += (root + bit) * (root + bit) <= value ? bit : 0;
    }
    return root;
}

// Returns a cell's change of height, by the stream power law at equilibrium: a channel's slope falls with the root of
// the area that it drains. Ground that started steeper than talus stays so, which keeps cliffs. Rock hardens with
// depth, down to the bedrock.
int changeOf(int cell, int direction, int water, int sediment) {
    int below = cell + ACROSS[direction] + DOWN[direction] * side;
    int height = before[cell].height;
    int drop = min(height - before[below].height, MAX_DROP);
    if (drop < SETTLING_SLOPE) {
        return min(sediment, SETTLING_SLOPE - drop) / SETTLING_DIVISOR;
    }
    int raised = raisedHeights[cell];
    int talus = TALUS * (direction % 2 == 0 ? STRAIGHT : DIAGONAL) / STRAIGHT;
    int standing = max(talus, min(raised - raisedHeights[below], MAX_DROP));
    int root = max(integerSqrt(water), RILL_ROOT);
    int excess = max(0, drop - max(standing * RILL_ROOT / root, SETTLING_SLOPE));
    int bedrock = bedrockHeights[cell];
    int softness = min(FULL_SOFTNESS * max(0, height - bedrock) / (raised - bedrock), FULL_SOFTNESS);
    return -min(excess * softness / (2 * FULL_SOFTNESS), max(0, height - bedrock)); // Half the excess at most.
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy) + 1;
    int cell = place.y * side + place.x;
    if (max(place.x, place.y) >= side - 1 || raisedHeights[cell] <= bedrockHeights[cell]) {
        return;
    }
    int height = before[cell].height;
    // Each cell weights each neighbour at random, or channels would run along the grid.
    uint biases = hash32(uint(seed + cell));
    int water = 1;
    int sediment = 0;
    int direction = NOWHERE;
    int strongestPull = 0;
    for (int trial = 0; trial < DIRECTIONS; trial++) {
        Cell other = before[cell + ACROSS[trial] + DOWN[trial] * side];
        if (other.direction == (trial ^ 4)) {
            water += other.water;
            sediment += other.sediment;
        }
        int drop = clamp(height - other.height, 0, MAX_DROP);
        int pull = drop * (trial % 2 == 0 ? DIAGONAL : STRAIGHT) * (MIN_BIAS + int((biases >> (4 * trial)) & 15u));
        if (pull > strongestPull) {
            strongestPull = pull;
            direction = trial;
        }
    }
    water = min(water, MAX_AMOUNT);
    int change = direction == NOWHERE ? min(sediment, SETTLING_SLOPE) : changeOf(cell, direction, water, sediment);
    after[cell] = Cell(height + change, water, min(sediment - change, MAX_AMOUNT), direction);
}
