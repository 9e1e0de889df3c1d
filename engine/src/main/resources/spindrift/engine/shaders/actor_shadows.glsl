// Samples the shadows that actors cast on themselves, the land and the sea.
#include "engine/actor_shadow_view.glsl"
#include "engine/common.glsl"

const vec2 PCF_DIRECTION = vec2(0.92, 0.38); // A unit vector, turned so that the four taps miss the texel grid.

uniform sampler2DShadow actorShadows;

// Returns the sun's visibility in one tile, by four-tap PCF of radius `texels`. Everything outside the tile is lit.
float actorTileVisibility(int tile, vec3 position, float texels) {
    const float TILE_EDGE = 0.98; // In clip space.
    const float FAR_FADE = 0.2; // Shadows fade out over this fraction of the depth range, at its far end.
    vec3 clip = toActorShadowClip(tile, position);
    vec2 corner = vec2(tile % ACTOR_TILES_ACROSS, tile / ACTOR_TILES_ACROSS);
    vec3 coord = vec3((corner + 0.5 + 0.5 * clip.xy) / float(ACTOR_TILES_ACROSS), clip.z);
    vec3 offset = vec3(PCF_DIRECTION * texels / (ACTOR_TILE_TEXELS * float(ACTOR_TILES_ACROSS)), 0.0);
    vec3 crossOffset = vec3(-offset.y, offset.x, 0.0);
    float lit = textureLod(actorShadows, coord + offset, 0.0) + textureLod(actorShadows, coord - offset, 0.0)
        + textureLod(actorShadows, coord + crossOffset, 0.0) + textureLod(actorShadows, coord - crossOffset, 0.0);
    return mix(0.25 * lit, 1.0, max(step(TILE_EDGE, max(abs(clip.x), abs(clip.y))), fadeOut(0.0, FAR_FADE, clip.z)));
}

// Returns the tile whose centre is nearest to a position. One suffices, since a tile holds every caster on its rays.
int actorTileAt(vec3 position) {
    int best = 0;
    float nearest = 1e9;
    for (int tile = 0; tile < actorTileCount; tile++) {
        float offCentre = length(toActorShadowClip(tile, position).xy);
        best = offCentre < nearest ? tile : best;
        nearest = min(nearest, offCentre);
    }
    return best;
}

// Returns the fraction of sunlight that the actors let through.
float actorShadowAt(vec3 position, float texels) {
    return actorTileVisibility(actorTileAt(position), position, texels);
}

// Estimates how far a ray from a position travels before it hits an actor: a tuned quadratic in the distance to it.
float rangeToActor(vec3 position) {
    float nearest = 1e9;
    for (int tile = 0; tile < actorTileCount; tile++) {
        float radii = distance(position.xz, actorTiles[tile].xz) / actorTiles[tile].w;
        nearest = min(nearest, actorTiles[tile].w * radii * (0.25 + 0.15 * radii));
    }
    return nearest;
}
