// Draws one part of a plant into each of its tiles in the impostor atlas.
// variants: WOOD
#include "terrain/impostor.glsl"
#include "terrain/prop_part.glsl"

uniform int slot;

out vec3 normal;
out vec4 colour;
out vec4 pattern;

void main() {
    ImpostorBounds bounds = boundsAt(slot);
    vec2 tile = vec2(gl_InstanceID % AZIMUTHS, gl_InstanceID / AZIMUTHS);
    vec2 angles = tile * vec2(TAU / float(AZIMUTHS), ELEVATION_STEP);
    vec3 viewer = vec3(cos(angles.x) * cos(angles.y), sin(angles.y), sin(angles.x) * cos(angles.y));
    vec3 seen = (modelPoint - vec3(0.0, bounds.middle, 0.0)) * axesTowards(viewer);
    vec3 inTile = 0.5 + 0.5 * seen / vec3(halfSizeFrom(bounds, tile.y), bounds.radius);
    normal = 2.0 * modelNormal.xyz - 1.0;
    colour = modelColour;
    pattern = patternFor(2.0 * bounds.halfWidth / tileTexels);
    gl_Position = vec4(2.0 * (firstTileOf(slot) + tile + inTile.xy) / atlasTiles - 1.0, inTile.z, 1.0);
}
