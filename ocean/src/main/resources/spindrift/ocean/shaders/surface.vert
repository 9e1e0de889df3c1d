// Displaces one patch of the sea's grid. SurfaceGrid.java chooses the patches.
// variants: SHORE
#include "engine/view.glsl"
#include "ocean/patterns.glsl"

const int ROW = 17;
const float FINEST_CELL = 1.0 / 16.0;
// Vertices slide to the coarser grid over the last part of a level, which no finer neighbour reaches.
const float MORPH_START = 0.6;

uniform sampler2D displacements0;
uniform sampler2D displacements1;
uniform sampler2D displacements2;
uniform float headLift;
// The anchor from the eye, then the patch's corner from the anchor and its cells' size.
uniform vec2 anchor;
uniform vec3 patchPlace;
// A cell's size over its range, near and far, and the range that is halfway between.
uniform vec3 cellAngles;

layout(location = 0) out vec2 rest;
layout(location = 1) out vec3 position;

float wantedCell(vec2 offset) {
    float range = length(vec3(offset, eyeHeight));
    return max(range * mix(cellAngles.x, cellAngles.y, range / (range + cellAngles.z)), FINEST_CELL);
}

vec3 displacement(float level) {
    vec2 largest = tiled(cascadeTiling[0], rest);
    vec3 levels = level - CASCADE_LEVELS;
    vec4 near = textureCubic(displacements0, largest, CASCADE_TEXELS);
    vec4 sum = mix(near, textureLod(displacements0, largest, levels.x), saturate(levels.x))
        + textureLod(displacements1, tiled(cascadeTiling[1], rest), levels.y)
        + textureLod(displacements2, tiled(cascadeTiling[2], rest), levels.z);
    return sum.xyz * vec3(chop, 1.0, chop);
}

// Breakers stand a little proud of the water.
float foamHeight(float level) {
    float mask = foamMask(textureLod(lace, tiled(maskTiling, rest), 1.0));
    float head = textureLod(foamAmounts, tiled(foamTiling, rest), level - FOAM_LEVEL).x * mask;
    return square(head) * headLift * (0.15 + textureLod(lace, tiled(broadTiling, rest), level - BROAD_LEVEL).y);
}

void main() {
    ivec2 index = ivec2(gl_VertexID % ROW, gl_VertexID / ROW);
    precise vec2 node = patchPlace.xy + vec2(index) * patchPlace.z;
    float morph = saturate((log2(wantedCell(node + anchor) / patchPlace.z) - MORPH_START) / (0.98 - MORPH_START));
    precise vec2 offset = (node - vec2(index & 1) * patchPlace.z * morph) + anchor;
    float level = log2(0.6 * wantedCell(offset));
    rest = warped(offset);
    position = vec3(offset.x, foamHeight(level) - eyeHeight - earthDrop(offset), offset.y) + displacement(level);
    gl_Position = toClip(position);
}
