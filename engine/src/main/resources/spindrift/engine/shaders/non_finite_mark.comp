// Marks a texture's NaN and infinite pixels, and records the first as a pixel of the frame.
#include "engine/non_finite.glsl"

const uint EXPONENT_BITS = 0x7f800000u;

uniform sampler2D source;
uniform ivec2 frameSize;

layout(std430, binding = 1) buffer First {
    int first;
};

// Tests the exponent's bits, since a driver may compile isnan away.
bool isFinite(vec3 colour) {
    return all(notEqual(floatBitsToUint(colour) & EXPONENT_BITS, uvec3(EXPONENT_BITS)));
}

void main() {
    ivec2 size = textureSize(source, 0);
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    // A bilinear look-up between four pixels is finite only if all four are, so most tiles need few look-ups.
    vec3 sum = vec3(0.0);
    for (int block = 0; block < TILE.x * TILE.y / 4; block++) {
        ivec2 corner = tile * TILE + 2 * ivec2(block % (TILE.x / 2), block / (TILE.x / 2)) + 1;
        sum += textureLod(source, vec2(corner) / vec2(size), 0.0).rgb;
    }
    int suspects = isFinite(sum) ? 0 : TILE.x * TILE.y;
    uint bits = 0u;
    for (int bit = 0; bit < suspects; bit++) {
        ivec2 pixel = pixelOf(tile, bit);
        bool finite = isFinite(texelFetch(source, min(pixel, size - 1), 0).rgb);
        bits |= uint(!finite && all(lessThan(pixel, size))) << bit;
    }
    marks[tileIndex(tile)] = bits;
    if (bits != 0u) {
        // The frame's rows count from the top, so the first is the leftmost of the highest row.
        int rowStart = findMSB(bits) / TILE.x * TILE.x;
        ivec2 inFrame = pixelOf(tile, rowStart + findLSB(bits >> rowStart)) * frameSize / size;
        atomicMin(first, (frameSize.y - 1 - inFrame.y) * frameSize.x + inFrame.x);
    }
}
