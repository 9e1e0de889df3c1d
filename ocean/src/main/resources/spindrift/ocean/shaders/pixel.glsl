// Reads one pixel of the sea's G-buffer, and chooses its texture filter.
#include "engine/view.glsl"

// From above the water, a back face is ignored if it is further than this, or if a pixel there is wider.
const float MAX_SUBMERGED_RANGE = 300.0, MAX_SUBMERGED_PIXEL = 0.15;

uniform sampler2D surface;
// Below 1 where several samples share a pixel, so that they add detail as well as anti-aliasing.
uniform float filterScale;

struct SeaPixel {
    ivec2 texel;
    vec3 ray;
    // The ray's horizontal direction.
    vec2 ahead;
    vec2 rest;
    float range;
    float height;
    // The two sides of the pixel's footprint on the water, in metres.
    float narrow;
    float wide;
    // log2 of the filter's width in metres, and the offset of each of two taps along the view.
    float level;
    vec2 tapOffset;
    bool submerged;
};

SeaPixel seaPixel(ivec2 texel, vec2 uv) {
    const float MAX_ANISOTROPY = 200.0;
    vec4 stored = textureLod(surface, uv, 0.0);
    SeaPixel pixel;
    pixel.texel = texel;
    pixel.ray = rayAt(uv);
    pixel.ahead = normalize(pixel.ray.xz + 1e-6);
    pixel.rest = stored.xy;
    pixel.range = stored.z;
    pixel.height = eyeHeight + pixel.ray.y * pixel.range + earthDrop(pixel.ray.xz * pixel.range);
    pixel.narrow = filterScale * pixel.range * pixelAngle;
    pixel.wide = clamp(filterScale * abs(stored.w), pixel.narrow, MAX_ANISOTROPY * pixel.narrow);
    // Hardware anisotropy is far too slow in software. Two taps of a width between the sides come close.
    // Any narrower and the middle distance shimmers; any wider and it smears.
    const float WIDTH_PER_LONG_SIDE = 0.46, WIDTH_PER_MEAN_SIDE = 1.55;
    float width = max(pixel.narrow,
        min(WIDTH_PER_LONG_SIDE * pixel.wide, WIDTH_PER_MEAN_SIDE * sqrt(pixel.narrow * pixel.wide)));
    pixel.level = log2(width);
    pixel.tapOffset = pixel.ahead * min(0.25 * pixel.wide, 0.7 * width);
    // Slivers on far crests can be back-facing too.
    bool resolved = pixel.range < MAX_SUBMERGED_RANGE && pixel.narrow < MAX_SUBMERGED_PIXEL;
    pixel.submerged = stored.w < 0.0 && (resolved || eyeHeight < 0.0);
    return pixel;
}

SeaPixel seaPixel(vec2 uv) {
    return seaPixel(ivec2(gl_FragCoord.xy), uv);
}

vec4 twoTaps(sampler2D map, mat3x2 tiling, vec2 position, SeaPixel pixel, float texelLevel) {
    vec2 uv = tiled(tiling, position);
    vec2 offset = mat2(tiling) * pixel.tapOffset;
    float level = pixel.level - texelLevel;
#ifdef SHARED_FILTER
    // The samples' own positions replace the two taps.
    return textureLod(map, uv, snappedLevel(level, 0.5));
#endif
    return 0.5 * (textureLod(map, uv + offset, snappedLevel(level, 0.25))
        + textureLod(map, uv - offset, snappedLevel(level, 0.75)));
}
