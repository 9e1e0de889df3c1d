// Writes the land's G-buffer.
// variants: FADING PAINTED
#include "terrain/gbuffer.glsl"
#include "terrain/palette.glsl"

layout(location = 0) in vec3 point;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 cover;

void main() {
    float range = length(fromEye(point));
#ifdef PAINTED
    // A stamp takes the pixels that its cooked island has given up. It has no seabed.
    if (stipple() < islandFade || point.y < -1.0) {
        discard;
    }
    store(PAINTED_GROUND, sqrt(paintedGround(point, cover, normal.w, range * pixelAngle)), normal.xyz, cover.w, range);
#else
#ifdef FADING
    if (stipple() >= islandFade) {
        discard;
    }
#endif
    bool rocky = max(cover.x, cover.y) < 0.97 && cover.x + cover.y < 1.0;
    store(rocky ? ROCK : SOIL, vec3(cover.xy, rocky ? cover.z : normal.w), normal.xyz, cover.w, range);
#endif
}
