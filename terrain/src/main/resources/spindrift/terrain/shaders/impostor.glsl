// The impostor atlas: plants drawn from a ring of views at each of three elevations. Set by Impostors.java. One texture
// holds the square root of the albedo, and coverage. The other holds the normal, sky visibility and depth.
#include "engine/common.glsl"

const int AZIMUTHS = 8;
const int ELEVATIONS = 3;
const float ELEVATION_STEP = PI / 6.0;
// The number of plants side by side in the atlas.
const int PLANTS_ACROSS = 2;
const float NORMAL_SPREAD = 1.5; // The half-width of the stored part of the stereographic plane. 1 is the horizon.

uniform samplerBuffer packedBounds;

uniform vec2 atlasTiles;
uniform float tileTexels;

// The bounds of a plant's views, around a centre on its axis.
struct ImpostorBounds {
    float halfWidth;
    // One for each elevation.
    vec3 halfHeights;
    float middle;
    float radius;
    float height;
    float flexibility;
};

ImpostorBounds boundsAt(int slot) {
    vec4 halves = texelFetch(packedBounds, 2 * slot);
    vec4 rest = texelFetch(packedBounds, 2 * slot + 1);
    return ImpostorBounds(halves.x, halves.yzw, rest.x, rest.y, rest.z, rest.w);
}

vec2 halfSizeFrom(ImpostorBounds bounds, float row) {
    return vec2(bounds.halfWidth, dot(bounds.halfHeights, max(1.0 - abs(row - vec3(0.0, 1.0, 2.0)), 0.0)));
}

vec2 firstTileOf(int slot) {
    return vec2(slot % PLANTS_ACROSS * AZIMUTHS, slot / PLANTS_ACROSS * ELEVATIONS);
}

// Returns a basis: right, up, and towards the viewer.
mat3 axesTowards(vec3 viewer) {
    vec3 right = normalize(vec3(viewer.z, 0.0, 1e-6 - viewer.x));
    return mat3(right, cross(viewer, right), viewer);
}

// Packs a normal by stereographic projection from below, where few of a plant's normals point.
vec2 packedNormal(vec3 normal) {
    return 0.5 + 0.5 * normal.xz / (NORMAL_SPREAD * max(1.0 + normal.y, 0.01));
}

vec3 unpackedNormal(vec2 stored) {
    vec2 plane = (2.0 * stored - 1.0) * NORMAL_SPREAD;
    return vec3(plane, 1.0).xzy * 2.0 / (1.0 + dot(plane, plane)) - vec3(0.0, 1.0, 0.0);
}
