// Finds the nearest (x) and furthest (y) depth in each texel of a smaller image. WIDEN reads that result, and widens it
// to the texels around, so that the bounds hold for every pixel that is interpolated from a texel.
// variants: WIDEN

uniform sampler2D depths;
// The pixels along each side of a texel, which is an even number.
uniform int factor;

layout(location = 0) out vec4 bounds;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy), size = textureSize(depths, 0);
    vec2 found = vec2(0.0, 1.0);
#ifdef WIDEN
    for (int i = 0; i < 9; i++) {
        vec2 other = texelFetch(depths, clamp(texel + ivec2(i % 3, i / 3) - 1, ivec2(0), size - 1), 0).xy;
        found = vec2(max(found.x, other.x), min(found.y, other.y));
    }
#else
    for (int y = 1; y < factor; y += 2) {
        for (int x = 1; x < factor; x += 2) {
            vec4 four = textureGather(depths, vec2(texel * factor + ivec2(x, y)) / vec2(size));
            found = vec2(max(found.x, max(max(four.x, four.y), max(four.z, four.w))),
                min(found.y, min(min(four.x, four.y), min(four.z, four.w))));
        }
    }
#endif
    bounds = vec4(found, 0.0, 0.0);
}
