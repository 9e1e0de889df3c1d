// Reads a tiling texture of 256 texels from an atlas of its mip levels. MipAtlas.java says why.

const float ATLAS_TEXELS = 256.0;
const float LAST_ATLAS_LEVEL = 7.0;
const vec2 ATLAS_SIZE = vec2(258.0, 526.0);

// Returns the first row of a level that has `side` texels. The levels are stacked from the largest up, with borders.
float firstAtlasRow(float level, float side) {
    return 2.0 * (ATLAS_TEXELS - side + level) + 1.0;
}

// Samples one level, which is the whole part of `level`.
vec4 atlasLod(sampler2D atlas, vec2 uv, float level) {
    int whole = int(clamp(level, 0.0, LAST_ATLAS_LEVEL));
    float side = intBitsToFloat(floatBitsToInt(ATLAS_TEXELS) - (whole << 23)); // Lowers the float's exponent.
    return textureLod(atlas, (fract(uv) * side + vec2(1.0, firstAtlasRow(float(whole), side))) / ATLAS_SIZE, 0.0);
}
