// Displaces one patch of the sea's grid. SurfaceGrid.java chooses the patches.
// variants: HULLS SHORE
#include "ocean/displace.glsl"
#include "ocean/hull.glsl"

const int ROW = 17; // Vertices along a patch's side.
const float FINEST_CELL = 1.0 / 16.0;
// Vertices morph to the coarser grid over the last part of a level, which no finer neighbour reaches.
const float MORPH_START = 0.6;
const float MORPH_END = 0.98;
const float FILTER_CELLS = 0.6; // The displacement filter's width. Wider loses waves, and narrower aliases.

// The eye-relative anchor, then each instance's corner from the anchor and its cell size.
uniform vec2 anchor;
uniform vec3 patchPlaces[48];
// A cell's size over its range, near and far, and the range that is halfway between the two.
uniform vec3 cellAngles;
// The hulls that affect this patch.
uniform Hull hulls[MAX_HULLS];
uniform int hullCount;

layout(location = 0) out vec2 rest;
layout(location = 1) out vec3 position;

float wantedCell(vec2 offset) {
    float range = length(vec3(offset, eyeHeight));
    return max(range * mix(cellAngles.x, cellAngles.y, range / (range + cellAngles.z)), FINEST_CELL);
}

void main() {
    vec3 patchPlace = patchPlaces[gl_InstanceID];
    ivec2 index = ivec2(gl_VertexID % ROW, gl_VertexID / ROW);
    precise vec2 node = patchPlace.xy + vec2(index) * patchPlace.z;
    float morph = saturate((log2(wantedCell(node + anchor) / patchPlace.z) - MORPH_START) / (MORPH_END - MORPH_START));
    precise vec2 offset = (node - vec2(index & 1) * patchPlace.z * morph) + anchor;
    float level = log2(FILTER_CELLS * wantedCell(offset));
    rest = warped(offset);
    position = surfacePoint(offset, rest, level);
#ifdef HULLS
    for (int i = 0; i < hullCount; i++) {
        position.y += hullLift(hulls[i], toHullPlan(hulls[i], position.xz));
    }
#endif
    gl_Position = toClip(position);
}
