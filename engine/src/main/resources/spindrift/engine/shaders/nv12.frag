// Converts the finished image to NV12's planes: two luma values a fragment, or the chroma of four pixels. Nv12.java
// does the same on the CPU, and explains the numbers.
// variants: CHROMA

const ivec3 LUMA = ivec3(11966, 40254, 4064);
const ivec3 BLUE_DIFFERENCE = ivec3(-6596, -22188, 28784);
const ivec3 RED_DIFFERENCE = ivec3(28784, -26145, -2639);
const int WEIGHT_BITS = 16;
const int TAP_BITS = 3;
const int BLACK = 16;
const int GREY = 128;

uniform sampler2D picture;

layout(location = 0) out vec2 levels;

ivec3 fetch(int x, int y) {
    return ivec3(texelFetch(picture, ivec2(max(x, 0), y), 0).rgb * 255.0 + 0.5);
}

float level(ivec3 weights, ivec3 colour, int zero, int bits) {
    ivec3 parts = weights * colour;
    return float((parts.r + parts.g + parts.b + (zero << bits) + (1 << (bits - 1))) >> bits) / 255.0;
}

ivec3 taps(int x, int y) {
    return fetch(x - 1, y) + 2 * fetch(x, y) + fetch(x + 1, y);
}

void main() {
    int x = 2 * int(gl_FragCoord.x);
    int y = int(gl_FragCoord.y);
#ifdef CHROMA
    ivec3 sum = taps(x, 2 * y) + taps(x, 2 * y + 1);
    int bits = WEIGHT_BITS + TAP_BITS;
    levels = vec2(level(BLUE_DIFFERENCE, sum, GREY, bits), level(RED_DIFFERENCE, sum, GREY, bits));
#else
    levels = vec2(level(LUMA, fetch(x, y), BLACK, WEIGHT_BITS), level(LUMA, fetch(x + 1, y), BLACK, WEIGHT_BITS));
#endif
}
