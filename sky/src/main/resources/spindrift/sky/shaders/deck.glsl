// The overcast deck: a high sheet of cloud behind the cloud meshes. Set by CloudLight.java.
#include "engine/common.glsl"
#include "sky/noise.glsl"
#include "sky/storm.glsl"

const float SHEET_TEXELS = 512.0;
const vec2 OCTAVE_WARPS = vec2(500.0, 110.0); // How far each octave displaces the next, in metres.
const vec2 ANVIL_CENTRE = vec2(0.4, -0.9), ANVIL_EDGE = vec2(0.6, 2.3); // On the shelf's unit disc.
const float ANVIL_THRESHOLD = -3.0; // In standard deviations, so the anvil has almost no gaps.
const float DECK_DENSITY = 1.1;

uniform mat3x2 deckTiling[3];
uniform float deckHeight;
uniform float deckThreshold;

vec4 sheetNoise(int scale, vec2 position, float footprint) {
    float level = log2(footprint * length(deckTiling[scale][0]) * SHEET_TEXELS);
    return flatNoise(tiled(deckTiling[scale], position), snappedLevel(level, 0.5));
}

// Returns a sum of octaves, weighted for unit variance. The deck is where this exceeds deckThreshold.
float deckNoise(vec2 position, float footprint) {
    vec4 broad = sheetNoise(0, position, footprint);
    vec4 middle = sheetNoise(1, position + OCTAVE_WARPS.x * broad.yz, footprint);
    vec4 fine = sheetNoise(2, position + OCTAVE_WARPS.y * middle.yz, footprint);
    return 0.82 * broad.x + 0.42 * middle.x + 0.2 * middle.w + 0.11 * fine.z + 0.07 * fine.w;
}

// Returns the deck's threshold, which a storm lowers to spread its anvil, mostly behind itself.
float thresholdAt(vec2 position) {
    float anvil = 0.0;
    for (int i = 0; i < stormCount; i++) {
        vec2 place = toShelfSpace(storms[i], position - storms[i].centre) - ANVIL_CENTRE;
        anvil = max(anvil, storms[i].shade * fadeOut(ANVIL_EDGE.x, ANVIL_EDGE.y, length(place * vec2(1.0, 0.5))));
    }
    return mix(deckThreshold, min(deckThreshold, ANVIL_THRESHOLD), anvil);
}

float deckOpacity(float noise, float threshold) {
    return 1.0 - exp(-DECK_DENSITY * square(max(noise - threshold, 0.0)));
}
