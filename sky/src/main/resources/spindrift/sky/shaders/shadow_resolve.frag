// Turns the sun's path through cloud into the share of it that arrives, beside what storms and fog leave of the light.
#include "sky/cloud_light.glsl"
#include "sky/deck.glsl"
#include "sky/fog.glsl"
#include "sky/storm.glsl"

// The path that dims the sun by a factor e, in metres.
const float DIMMING_PATH = 130.0;

uniform sampler2D depths;
// The map's corner from the eye, and its side.
uniform vec3 mapPlace;
uniform vec2 slant;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 visibility;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(depths, 0));
    float passed = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        vec2 uv = screenUv + 0.7 * texel * (2.0 * vec2(corner & 1, corner >> 1) - 1.0);
        passed += 0.25 * exp(-max(textureLod(depths, uv, 0.0).r, 0.0) / DIMMING_PATH);
    }
    vec2 position = mapPlace.xy + screenUv * mapPlace.z;
    vec2 onDeck = position + slant * deckHeight;
    passed *= 1.0 - deckOpacity(deckNoise(onDeck, texel.x * mapPlace.z), thresholdAt(onDeck));
    // The map's border is held for ever outwards, so it has the mean.
    float border = smoothstep(0.38, 0.49, distance(screenUv, vec2(0.5)));
    float open = mix(skyUnderStorms(position), 1.0, border);
    float fogDepth = fogAtSea(fogExcess(position)) * fogHeight * length(vec3(slant, 1.0));
    // Fog throws much of what it scatters forwards.
    visibility = vec4(mix(passed, meanSunshine * smoothstep(0.5, 1.0, open), max(border, shadowBlur)), open, exp(-0.6 * fogDepth), 0.0);
}
