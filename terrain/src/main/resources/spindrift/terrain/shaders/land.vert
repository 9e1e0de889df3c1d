// Transforms the land's vertices, morphing each towards the next coarser level of detail.
// variants: PAINTED MIRRORED
#include "terrain/island_view.glsl"
#include "terrain/palette.glsl"

// The ranges over which the morph happens.
uniform vec2 morphRanges;

// GroundMesh.java describes these.
layout(location = 0) in vec3 ownPoint;
layout(location = 1) in vec4 ownNormal;
layout(location = 2) in vec4 ownCover;
layout(location = 3) in vec3 coarserPoint;
layout(location = 4) in vec4 coarserNormal;
layout(location = 5) in vec4 coarserCover;

layout(location = 0) out vec3 point;
// w is the fraction of meadow.
layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 cover;

void main() {
    float morph = smoothstep(morphRanges.x, morphRanges.y, distance(ownPoint, islandEye));
    point = morph < 1.0 ? mix(ownPoint, coarserPoint, morph) : coarserPoint;
    normal = mix(ownNormal, coarserNormal, morph) * vec4(2.0, 2.0, 2.0, 1.0) - vec4(1.0, 1.0, 1.0, 0.0);
    cover = mix(ownCover, coarserCover, morph);
    vec3 placed = point;
#ifdef PAINTED
    // The far LOD has no trees, so its forest is raised to their height.
    const float CANOPY_TILE = 110.0; // The tile of the noise in that height, in metres.
    placed.y += canopyHeight * cover.y * (1.0 - MEADOW_CLEARING * normal.w)
        * textureLod(groundNoise, point.xz / CANOPY_TILE, 2.0).x;
#endif
#ifdef MIRRORED
    placed = mirrored(placed);
#endif
    gl_Position = toClip(fromEye(placed));
}
