// Writes the land's G-buffer.
// variants: FADING PAINTED
#include "terrain/gbuffer.glsl"
#include "terrain/palette.glsl"

const float FAR_LOD_FLOOR = -1.0; // The height below which a far LOD is not drawn.
const float FULL_COVER = 0.97; // This much sand or green hides all rock, so the cheaper soil pass shades it.

layout(location = 0) in vec3 point;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 cover;

void main() {
    float range = length(fromEye(point));
#ifdef PAINTED
    // The far LOD draws the pixels that the full island's dither leaves. It has no seabed.
    if (ditherValue() < islandFade || point.y < FAR_LOD_FLOOR) {
        discard;
    }
    writeGBuffer(PAINTED_GROUND, sqrt(vertexGroundColour(point, cover, normal.w, range * pixelAngle)), normal.xyz,
        cover.w, range);
#else
#ifdef FADING
    if (ditherValue() >= islandFade) {
        discard;
    }
#endif
    bool rocky = max(cover.x, cover.y) < FULL_COVER && cover.x + cover.y < 1.0;
    int soil = cover.y == 0.0 && farSeabedShare(point.y, range) == 1.0 ? FAR_SEABED : SOIL;
    writeGBuffer(rocky ? ROCK : soil, vec3(cover.xy, rocky ? cover.z : normal.w), normal.xyz, cover.w, range);
#endif
}
