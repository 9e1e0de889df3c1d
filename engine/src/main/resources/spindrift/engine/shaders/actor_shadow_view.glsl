// The projection of the actors' shadow atlas, which has one tile for each actor. Set by ActorShadows.java.

const int ACTOR_TILES_ACROSS = 3;
const float ACTOR_TILE_TEXELS = 1024.0;
const float ACTOR_SHADOW_DEPTH = 1000.0; // The depth range in metres. No shadow is longer than half of it.

uniform vec3 actorShadowRight;
uniform vec3 actorShadowUp;
uniform vec3 actorShadowSun;
uniform int actorTileCount;
// Each tile's eye-relative centre, and its radius.
uniform vec4 actorTiles[ACTOR_TILES_ACROSS * ACTOR_TILES_ACROSS];

// Projects an eye-relative position into a tile. Depth grows towards the sun.
vec3 toActorShadowClip(int tile, vec3 position) {
    vec3 offset = position - actorTiles[tile].xyz;
    return vec3(vec2(dot(offset, actorShadowRight), dot(offset, actorShadowUp)) / actorTiles[tile].w,
        0.5 + dot(offset, actorShadowSun) / ACTOR_SHADOW_DEPTH);
}
