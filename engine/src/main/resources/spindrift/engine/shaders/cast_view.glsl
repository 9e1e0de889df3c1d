// The actors as the sun sees them, in a tile for each. CastShadows.java fills it.

const int CAST_TILES_ACROSS = 3;
const float CAST_TILE_TEXELS = 1024.0;
// No shadow is longer than half of this.
const float CAST_DEPTH = 1000.0;

uniform vec3 castAcross;
uniform vec3 castUp;
uniform vec3 castSun;
uniform int castTileCount;
// Each middle from the eye, and its radius.
uniform vec4 castTiles[CAST_TILES_ACROSS * CAST_TILES_ACROSS];

// From a position from the eye. Depth grows towards the sun.
vec3 toCastClip(int tile, vec3 position) {
    vec3 offset = position - castTiles[tile].xyz;
    return vec3(vec2(dot(offset, castAcross), dot(offset, castUp)) / castTiles[tile].w, 0.5 + dot(offset, castSun) / CAST_DEPTH);
}
