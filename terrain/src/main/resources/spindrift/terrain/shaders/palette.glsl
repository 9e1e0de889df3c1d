// A biome's albedos, and its detail textures. BiomePalette.java and GroundTextures.java describe them.
#include "engine/common.glsl"

const float GROUND_TEXELS = 512.0;
const vec2 STRATA_DIP = vec2(0.13, 0.06);
const float BAND_TILE_LENGTH = 900.0; // The tile of the noise that colours the strata, in metres along them.
const float MEADOW_CLEARING = 0.8; // The fraction of a distant forest that a full meadow replaces.
const vec2 COARSE_EDGE_SHADES = vec2(0.3, 1.1); // Factors on untextured stone, in a crevice and on an edge.

uniform vec3 darkStone;
uniform vec3 paleStone;
uniform vec3 stainColour;
uniform vec3 sandColour;
uniform vec3 darkGrass;
uniform vec3 paleGrass;
uniform vec3 canopyColour;
uniform vec3 reefColour;
uniform float canopyHeight;
uniform float turbidity;
uniform sampler2D stone;
uniform sampler2D sand;
uniform sampler2D groundNoise;

// Returns the height across the strata, which dip along x and z as in Fractures.java.
float strataLevel(vec3 point) {
    return point.y + dot(point.xz, STRATA_DIP);
}

// Returns noise from 0 to 1 with a mean of a half, for a tile size and a pixel footprint in metres.
vec4 noiseAt(vec2 point, float size, float footprint) {
    return textureLod(groundNoise, point / size, snappedLevel(log2(footprint * GROUND_TEXELS / size), 0.5));
}

vec3 bandedStone(vec4 band, float tone) {
    const float BAND_CONTRAST = 2.6, TONE_CONTRAST = 1.1, MEAN_PALENESS = 0.48;
    return mix(darkStone, paleStone,
        saturate(BAND_CONTRAST * (band.x - 0.5) + MEAN_PALENESS + TONE_CONTRAST * (tone - 0.5)));
}

// Returns the ground's colour with its forest, from vertex data alone, for distant or reflected land.
vec3 vertexGroundColour(vec3 point, vec4 cover, float meadow, float footprint) {
    const float BAND_TILE_HEIGHT = 150.0, PATCH_TILE = 260.0; // In metres.
    const vec2 TIDE_TOP = vec2(1.0, 3.5); // The dark tidal band fades out between these heights.
    const float TIDE_SHADE = 0.4, SAND_SHADE = 0.85; // Factors on the albedos of that band and of sand.
    vec4 band = textureLod(groundNoise,
        vec2((point.x + point.z) / BAND_TILE_LENGTH, strataLevel(point) / BAND_TILE_HEIGHT), 1.0);
    vec4 patches = noiseAt(point.xz + 0.3 * point.y, PATCH_TILE, footprint);
    vec3 rock = bandedStone(band, patches.x) * mix(COARSE_EDGE_SHADES.x, COARSE_EDGE_SHADES.y, cover.z)
        * mix(TIDE_SHADE, 1.0, smoothstep(TIDE_TOP.x, TIDE_TOP.y, point.y));
    vec3 green = mix(canopyColour, 0.5 * (darkGrass + paleGrass), MEADOW_CLEARING * meadow) * (0.2 + 1.6 * patches.y);
    float greenCover = smoothstep(0.2, 0.5, cover.y + 0.9 * (patches.z - 0.45) * (1.0 - cover.x));
    return mix(mix(rock, SAND_SHADE * sandColour, cover.x), green, greenCover);
}
