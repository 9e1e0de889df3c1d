// The actors as the sun sees them, in a tile for each. CastShadows.java fills it.

const int CAST_TILES_ACROSS = 3;
const float CAST_TILE_TEXELS = 1024.0;
// No shadow is longer than half of this.
const float CAST_DEPTH = 1000.0;

uniform vec3 actorShadowRight;
uniform vec3 actorShadowUp;
uniform vec3 actorShadowSun;
uniform int actorTileCount;
// Each middle from the eye, and its radius.
uniform vec4 actorTiles[CAST_TILES_ACROSS * CAST_TILES_ACROSS];

// From a position from the eye. Depth grows towards the sun.
vec3 toCastClip(int tile, vec3 position) {
    vec3 offset = position - actorTiles[tile].xyz;
    return vec3(vec2(dot(offset, actorShadowRight), dot(offset, actorShadowUp)) / actorTiles[tile].w, 0.5 + dot(offset, actorShadowSun) / CAST_DEPTH);
}
