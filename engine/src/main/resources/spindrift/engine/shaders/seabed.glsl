// The ground under the sea. Seabed.java fills it.
#include "engine/common.glsl"

// The depth of the open sea, as far as anything is drawn.
const float OPEN_DEPTH = 32.0;

uniform sampler2D nearSeabed;
uniform sampler2D farSeabed;
uniform mat3x2 nearSeabedTiling;
uniform mat3x2 farSeabedTiling;

struct Bed {
    // Below mean sea level, and negative on land.
    float depth;
    // The share of sunlight that the land lets through to sea level.
    float sunlit;
    // 1 in a lagoon or a deep bay, and 0 in open water.
    float shelter;
    // 1 against rock, falling to 0 within about 12 m of it.
    float rock;
};

// At a position from the eye. The maps hold the bed's height, and the land's shade.
Bed bedAt(vec2 position) {
    vec2 uv = tiled(nearSeabedTiling, position);
    vec2 fromMiddle = abs(uv - 0.5);
    vec4 bed = mix(
        textureLod(nearSeabed, uv, 0.0),
        textureLod(farSeabed, tiled(farSeabedTiling, position), 0.0),
        smoothstep(0.43, 0.49, max(fromMiddle.x, fromMiddle.y)));
    return Bed(-bed.x, 1.0 - bed.y, bed.z, bed.w);
}
