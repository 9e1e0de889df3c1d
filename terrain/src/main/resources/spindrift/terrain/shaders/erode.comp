// One step of erosion. A cell gathers from its neighbours and writes only itself, in integers, and nothing negative is
// divided, so every driver gives the same bits. JavaEroder.java is its twin, and Rainfall.java gives the units.
#include "engine/hash.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const int WAYS = 8;
const int NOWHERE = WAYS;
// Opposite ways differ by 4, and the odd ones are diagonal.
const int ACROSS[WAYS] = int[](1, 1, 0, -1, -1, -1, 0, 1);
const int DOWN[WAYS] = int[](0, 1, 1, 1, 0, -1, -1, -1);
// The lengths of the two kinds of step: 24 / 17 is the root of 2.
const int STRAIGHT = 17;
const int DIAGONAL = 24;
// The slope at which a valley's side stands, 38 degrees.
const int TALUS = 800;
// Water cuts a channel once it drains more cells than the square of this.
const int RILL_ROOT = 4;
// On gentler ground, water drops its load.
const int SETTLING_SLOPE = 60;
// These two keep every product within 31 bits.
const int MOST = 1 << 20;
const int STEEPEST = 1 << 16;

struct Cell {
    int height;
    // The cells that drain through this one.
    int water;
    int load;
    int way;
};

layout(std430, binding = 0) readonly buffer Raised { int raisedHeights[]; };
layout(std430, binding = 1) readonly buffer Bedrock { int bedrockHeights[]; };
layout(std430, binding = 2) readonly buffer Before { Cell before[]; };
layout(std430, binding = 3) writeonly buffer After { Cell after[]; };

uniform int side;
uniform int seed;

int wholeRoot(int value) {
    int root = 0;
    for (int bit = 1 << 10; bit > 0; bit >>= 1) {
        root += (root + bit) * (root + bit) <= value ? bit : 0;
    }
    return root;
}

// The stream power law at rest: a channel's slope falls with the root of the area that it drains. Ground that was raised
// steeper than talus stands as it is, which keeps cliffs. Rock hardens with depth, down to the bedrock.
int changeOf(int cell, int way, int water, int load) {
    int below = cell + ACROSS[way] + DOWN[way] * side;
    int height = before[cell].height;
    int drop = min(height - before[below].height, STEEPEST);
    if (drop < SETTLING_SLOPE) {
        return min(load, SETTLING_SLOPE - drop) / 4;
    }
    int raised = raisedHeights[cell];
    int talus = TALUS * (way % 2 == 0 ? STRAIGHT : DIAGONAL) / STRAIGHT;
    int standing = max(talus, min(raised - raisedHeights[below], STEEPEST));
    int root = max(wholeRoot(water), RILL_ROOT);
    int excess = max(0, drop - max(standing * RILL_ROOT / root, SETTLING_SLOPE));
    int bedrock = bedrockHeights[cell];
    int softness = min(256 * max(0, height - bedrock) / (raised - bedrock), 256);
    return -min(excess * softness / 512, max(0, height - bedrock));
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy) + 1;
    int cell = place.y * side + place.x;
    if (max(place.x, place.y) >= side - 1 || raisedHeights[cell] <= bedrockHeights[cell]) {
        return;
    }
    int height = before[cell].height;
    // Each cell leans a little towards some neighbours, or channels would run along the grid.
    uint leanings = hash32(uint(seed + cell));
    int water = 1;
    int load = 0;
    int way = NOWHERE;
    int strongestPull = 0;
    for (int trial = 0; trial < WAYS; trial++) {
        Cell other = before[cell + ACROSS[trial] + DOWN[trial] * side];
        if (other.way == (trial ^ 4)) {
            water += other.water;
            load += other.load;
        }
        int drop = clamp(height - other.height, 0, STEEPEST);
        int pull = drop * (trial % 2 == 0 ? DIAGONAL : STRAIGHT) * (16 + int((leanings >> (4 * trial)) & 15u));
        if (pull > strongestPull) {
            strongestPull = pull;
            way = trial;
        }
    }
    water = min(water, MOST);
    int change = way == NOWHERE ? min(load, SETTLING_SLOPE) : changeOf(cell, way, water, load);
    after[cell] = Cell(height + change, water, min(load - change, MOST), way);
}
