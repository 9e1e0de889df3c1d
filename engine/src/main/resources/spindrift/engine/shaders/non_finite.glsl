// A bit mask of a texture's NaN and infinite pixels. Each invocation handles one tile of 32 pixels.

layout(local_size_x = 8, local_size_y = 8) in;

const ivec2 TILE = ivec2(8, 4);

layout(std430, binding = 0) buffer Marks {
    uint marks[];
};

int tileIndex(ivec2 tile) {
    return tile.y * int(gl_NumWorkGroups.x * gl_WorkGroupSize.x) + tile.x;
}

ivec2 pixelOf(ivec2 tile, int bit) {
    return tile * TILE + ivec2(bit % TILE.x, bit / TILE.x);
}

bool isMarked(ivec2 pixel) {
    ivec2 inTile = pixel % TILE;
    return bitfieldExtract(marks[tileIndex(pixel / TILE)], inTile.y * TILE.x + inTile.x, 1) != 0u;
}
