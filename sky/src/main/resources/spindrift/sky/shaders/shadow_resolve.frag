// Writes the cloud shadow map: the transmittance of sunlight through clouds, of skylight under storms, and of sunlight
// through fog. The fourth channel is Light.skyMapGain.
#include "sky/cloud_light.glsl"
#include "sky/deck.glsl"
#include "sky/fog.glsl"
#include "sky/storm.glsl"

const float DIMMING_PATH = 130.0; // The path length that dims the sun by a factor e, in metres.
const float FOG_DIMMING = 0.6; // Fog scatters mostly forwards, so only this part of its optical depth dims the sun.
const float BLUR_RADIUS = 0.7; // In texels.
// Water under a shelf reflects its base, which is darker than the mean of the skylight there. From under one, the sky
// map already shows the open sky near the horizon.
const float DARKER_POWER = 1.6, BRIGHTER_POWER = 0.5;
const vec2 MAP_EDGE = vec2(0.38, 0.49); // The map fades to its mean over these distances from its centre.

uniform sampler2D depths;
// The map's eye-relative corner, and its side.
uniform vec3 mapPlace;
uniform vec2 slant;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 visibility;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(depths, 0));
    float transmittance = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        vec2 uv = screenUv + BLUR_RADIUS * texel * (2.0 * vec2(corner & 1, corner >> 1) - 1.0);
        transmittance += 0.25 * exp(-max(textureLod(depths, uv, 0.0).r, 0.0) / DIMMING_PATH);
    }
    vec2 position = mapPlace.xy + screenUv * mapPlace.z;
    vec2 onDeck = position + slant * deckHeight;
    transmittance *= 1.0 - deckOpacity(deckNoise(onDeck, texel.x * mapPlace.z), thresholdAt(onDeck));
    // The map is clamped at its border, so the border holds the mean.
    float border = smoothstep(MAP_EDGE.x, MAP_EDGE.y, distance(screenUv, vec2(0.5)));
    float open = mix(skyUnderStorms(position), 1.0, border);
    float gain = open / skyUnderStorms(vec2(0.0));
    float fogDepth = fogAtSea(fogExcess(position)) * fogHeight * length(vec3(slant, 1.0));
    visibility = vec4(mix(transmittance, meanSunshine * smoothstep(0.5, 1.0, open), max(border, shadowBlur)), open,
        exp(-FOG_DIMMING * fogDepth), pow(gain, gain < 1.0 ? DARKER_POWER : BRIGHTER_POWER));
}
