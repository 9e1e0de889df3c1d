// A spray sprite: a puff of mist with droplets that fly apart as it grows.
#include "engine/hash.glsl"
#include "engine/view.glsl"

const float CELLS = 7.0; // Across a sprite's radius. Each holds one droplet at most.
const vec2 DROPLET_RADII = vec2(0.003, 0.011); // In metres. Larger droplets look like snow.
const float DROPLET_STRETCH = 1.7; // Length over width, along the flight.
const vec2 DROPLET_PIXELS = vec2(0.75, 1.2); // The least and greatest radius that is drawn.
const vec2 DROPLET_CELLS = vec2(0.2, 0.5); // It fades out between these radii in cells, before its cell would clip it.
const float DROPLET_DENSITY = 2.2; // Scales the chance that a cell has a droplet.
const float WISP_SPAN = 0.05, WISP_TEXELS = 51.0; // A sprite's radius in the foam pattern, in tiles and in texels.
const float MIST_OPACITY = 0.17;
const float SPRITE_STRETCH = 1.35; // As in spray_sprite.glsl.

uniform sampler2D foamPattern;
uniform sampler2D surface;

layout(location = 0) in vec2 spriteUv;
layout(location = 1) flat in vec4 colourAndOpacity;
layout(location = 2) flat in vec3 rangeRadiusAge;
layout(location = 3) flat in int seed;
layout(location = 0) out vec4 spray;

// Returns the droplets' coverage. One that is smaller than a pixel is drawn at that size, and fainter.
float droplets(float pixelSize, float density) {
    vec2 place = CELLS * spriteUv;
    uint bits = hashCell(seed, ivec2(floor(place)));
    vec3 random = hashUnit3(bits);
    float cellSize = rangeRadiusAge.y / CELLS;
    float radius = mix(DROPLET_RADII.x, DROPLET_RADII.y, random.z * square(random.z));
    float drawn = max(min(radius, DROPLET_PIXELS.y * pixelSize), DROPLET_PIXELS.x * pixelSize);
    vec2 fromDroplet = fract(place) - 0.12 - 0.76 * random.xy; // Its centre keeps clear of the cell's border.
    vec2 offset = fromDroplet * cellSize * vec2(SPRITE_STRETCH / DROPLET_STRETCH, 1.0);
    float present = step(hashUnit(hash32(bits)), density);
    float droplet = present * min(square(radius / drawn), 1.0) * exp(-dot(offset, offset) / square(drawn));
    return droplet * fadeOut(DROPLET_CELLS.x, DROPLET_CELLS.y, drawn / cellSize);
}

void main() {
    float pixelSize = rangeRadiusAge.x * pixelAngle;
    float body = square(saturate(1.0 - dot(spriteUv, spriteUv)));
    vec2 uv = hashUnit3(uint(seed)).xy + WISP_SPAN * spriteUv;
    float wisp = textureLod(foamPattern, uv, log2(WISP_TEXELS * pixelSize / rangeRadiusAge.y)).w;
    float seaRange = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).z;
    float softFade = seaRange > 0.0 ? saturate((seaRange - rangeRadiusAge.x) / rangeRadiusAge.y) : 1.0;
    float mist = MIST_OPACITY * body * 2.5 * square(wisp) * (1.0 - 0.6 * rangeRadiusAge.z) * softFade;
    spray = vec4(colourAndOpacity.rgb, 1.0) * colourAndOpacity.a
        * saturate(mist + droplets(pixelSize, DROPLET_DENSITY * body * square(wisp)));
}
