// The overcast deck: a high sheet of cloud behind the cloud meshes. Set by CloudLight.java.
#include "engine/common.glsl"
#include "sky/noise.glsl"
#include "sky/storm.glsl"

const float SHEET_TEXELS = 512.0;

uniform mat3x2 deckTiling[3];
uniform float deckHeight;
uniform float deckThreshold;

vec4 sheetNoise(int scale, vec2 position, float footprint) {
    float level = log2(footprint * length(deckTiling[scale][0]) * SHEET_TEXELS);
    return flatNoise(tiled(deckTiling[scale], position), snappedLevel(level, 0.5));
}

// Returns noise of unit variance. The deck is where this exceeds deckThreshold.
float deckNoise(vec2 position, float footprint) {
    vec4 broad = sheetNoise(0, position, footprint);
    vec4 middle = sheetNoise(1, position + 500.0 * broad.yz, footprint);
    vec4 fine = sheetNoise(2, position + 110.0 * middle.yz, footprint);
    return 0.82 * broad.x + 0.42 * middle.x + 0.2 * middle.w + 0.11 * fine.z + 0.07 * fine.w;
}

// Returns the deck's threshold, which a storm lowers to spread its anvil, mostly behind itself.
float thresholdAt(vec2 position) {
    float anvil = 0.0;
    for (int i = 0; i < stormCount; i++) {
        vec2 place = toShelfSpace(storms[i], position - storms[i].centre) - vec2(0.4, -0.9);
        anvil = max(anvil, storms[i].shade * fadeOut(0.6, 2.3, length(place * vec2(1.0, 0.5))));
    }
    return mix(deckThreshold, min(deckThreshold, -3.0), anvil);
}

float deckOpacity(float noise, float threshold) {
    return 1.0 - exp(-1.1 * square(max(noise - threshold, 0.0)));
}
