// The high sheet of cloud that closes an overcast sky behind the meshes. CloudLight.java fills it.
#include "engine/common.glsl"
#include "sky/noise.glsl"
#include "sky/storm.glsl"

const float SHEET_TEXELS = 512.0;

uniform mat3x2 deckTiling[3];
uniform float deckHeight;
uniform float deckThreshold;

vec4 sheetNoise(int scale, vec2 position, float footprint) {
    float level = log2(footprint * length(deckTiling[scale][0]) * SHEET_TEXELS);
    return flatNoise(tiled(deckTiling[scale], position), stepped(level, 0.5));
}

// With unit variance. The sheet is where this passes deckThreshold.
float deckNoise(vec2 position, float footprint) {
    vec4 broad = sheetNoise(0, position, footprint);
    vec4 middle = sheetNoise(1, position + 500.0 * broad.yz, footprint);
    vec4 fine = sheetNoise(2, position + 110.0 * middle.yz, footprint);
    return 0.82 * broad.x + 0.42 * middle.x + 0.2 * middle.w + 0.11 * fine.z + 0.07 * fine.w;
}

// A storm spreads a canopy of its own, mostly behind it.
float thresholdAt(vec2 position) {
    float canopy = 0.0;
    for (int i = 0; i < stormCount; i++) {
        vec2 place = squashed(storms[i], position - storms[i].middle) - vec2(0.4, -0.9);
        canopy = max(canopy, storms[i].shade * fadeOut(0.6, 2.3, length(place * vec2(1.0, 0.5))));
    }
    return mix(deckThreshold, min(deckThreshold, -3.0), canopy);
}

float deckOpacity(float noise, float threshold) {
    return 1.0 - exp(-1.1 * square(max(noise - threshold, 0.0)));
}
