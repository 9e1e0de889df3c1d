// Samples the seabed's maps. Set by Seabed.java.
#include "engine/common.glsl"

// The depth of the open sea, for rendering purposes.
const float OPEN_DEPTH = 32.0;
const vec2 NEAR_MAP_EDGE = vec2(0.43, 0.49); // The near map blends into the far one over this distance from its centre.

uniform sampler2D nearSeabed;
uniform sampler2D farSeabed;
uniform mat3x2 nearSeabedTiling;
uniform mat3x2 farSeabedTiling;

struct Bed {
    // Below mean sea level, and negative on land.
    float depth;
    // The sun's visibility at sea level, past the land.
    float sunlit;
    // 1 in a lagoon or a deep bay, and 0 in open water.
    float shelter;
    // 1 against rock, falling to 0 within about 12 m of it.
    float rock;
};

// Returns the seabed at an eye-relative position. The maps hold its height, the land's shadow, shelter and rock.
Bed bedAt(vec2 position) {
    vec2 uv = tiled(nearSeabedTiling, position);
    vec2 fromCentre = abs(uv - 0.5);
    vec4 bed = mix(
        textureLod(nearSeabed, uv, 0.0),
        textureLod(farSeabed, tiled(farSeabedTiling, position), 0.0),
        smoothstep(NEAR_MAP_EDGE.x, NEAR_MAP_EDGE.y, max(fromCentre.x, fromCentre.y)));
    return Bed(-bed.x, 1.0 - bed.y, bed.z, bed.w);
}
