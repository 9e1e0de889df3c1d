// The shadows that actors cast on themselves, the land and the sea.
#include "engine/actor_shadow_view.glsl"
#include "engine/common.glsl"

uniform sampler2DShadow actorShadows;

// The share of sunlight that one tile lets through, blurred by `texels`. All is lit past its edge.
float sunlitInTile(int tile, vec3 position, float texels) {
    vec3 clip = toCastClip(tile, position);
    vec2 corner = vec2(tile % CAST_TILES_ACROSS, tile / CAST_TILES_ACROSS);
    vec3 place = vec3((corner + 0.5 + 0.5 * clip.xy) / float(CAST_TILES_ACROSS), clip.z);
    vec3 aside = vec3(vec2(0.92, 0.38) * texels / (CAST_TILE_TEXELS * float(CAST_TILES_ACROSS)), 0.0);
    vec3 turned = vec3(-aside.y, aside.x, 0.0);
    float lit = textureLod(actorShadows, place + aside, 0.0) + textureLod(actorShadows, place - aside, 0.0)
        + textureLod(actorShadows, place + turned, 0.0) + textureLod(actorShadows, place - turned, 0.0);
    return mix(0.25 * lit, 1.0, max(step(0.98, max(abs(clip.x), abs(clip.y))), fadeOut(0.0, 0.2, clip.z)));
}

// Each tile holds all that is on its rays, so the one that has a position nearest to its middle is enough.
int castTileAt(vec3 position) {
    int best = 0;
    float least = 1e9;
    for (int tile = 0; tile < actorTileCount; tile++) {
        float offCentre = length(toCastClip(tile, position).xy);
        best = offCentre < least ? tile : best;
        least = min(least, offCentre);
    }
    return best;
}

// The share of sunlight that all the actors let through.
float sunlitPastCast(vec3 position, float texels) {
    return sunlitInTile(castTileAt(position), position, texels);
}

// About how far a ray from a position runs before it meets an actor, if it meets one.
float rangeToCast(vec3 position) {
    float least = 1e9;
    for (int tile = 0; tile < actorTileCount; tile++) {
        float radii = distance(position.xz, actorTiles[tile].xz) / actorTiles[tile].w;
        least = min(least, actorTiles[tile].w * radii * (0.25 + 0.15 * radii));
    }
    return least;
}
