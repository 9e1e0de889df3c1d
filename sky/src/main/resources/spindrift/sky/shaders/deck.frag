// Lights the overcast deck: bright and sunlit where it is thin, and dark where it is thick.
// variants: SKY_MAP NO_FLASH IN_FRONT
#include "engine/haze.glsl"
#include "sky/cloud_depth.glsl"
#include "sky/cloud_light.glsl"
#include "sky/deck.glsl"

const float MAX_RANGE = 160000.0;
const float SUNWARD_STEP = 260.0, EYEWARD_STEP = 200.0; // In metres, to the second sample.
const float UNDERSIDE_GAIN = 1.25;
const float THICKNESS_DIMMING = 0.34, UNDERSIDE_RELIEF = 0.3; // The underside's contrasts, as natural logarithms.
const float NIGHT_CONTRAST = 2.2; // Multiplies both at night.
const float SUN_EXTINCTION = 0.9; // For each unit of noise past the threshold. Full overcast doubles it.
const float OVERCAST_SUN_LOSS = 0.8;
const float THIN_ANISOTROPY = 0.6, THICK_ANISOTROPY = 0.5;
const float OPAQUE_DEPTH = 400.0; // A surface this far past the deck is hidden.
const float CROSSING_FADE = 150.0; // The deck is flat, so it fades out as the eye comes within this height of it.

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

// Returns the range at which a ray meets the deck's curved shell, or MAX_RANGE if it does not.
float deckRange(vec3 ray) {
    float rise = deckHeight - eyeHeight;
    float root = square(ray.y) + 2.0 * rise / EARTH_RADIUS;
    float towards = sign(rise) * ray.y + sqrt(max(root, 0.0));
    return root > 0.0 && towards > 0.0 ? min(2.0 * abs(rise) / towards, MAX_RANGE) : MAX_RANGE;
}

void main() {
    vec3 ray = rayAt(screenUv);
    float range = deckRange(ray);
    vec3 position = ray * range;
    float footprint = max(range * pixelAngle * inversesqrt(abs(ray.y) + 0.01), 1.0);
    float noise = deckNoise(position.xz, footprint);
    // A second sample, towards the sun and the eye, gives the flat deck a lit side and an underside.
    vec2 offset = SUNWARD_STEP * sunDirection.xz - EYEWARD_STEP * ray.xz;
    float beyond = deckNoise(position.xz + offset, footprint);
    float cosine = dot(ray, sunDirection);
    float localGain = 0.9 * exp(-0.3 * noise); // Thick parts are dimmer.
    Receiver receiver = mediumReceiver(position, deckHeight, localGain);
    receiver.boltFalloff = vec2(2600.0, 6000.0);
    Light light = evaluateLights(receiver);

    float threshold = thresholdAt(position.xz);
    float depth = max(0.5 * (noise + beyond) - threshold, 0.0);
    float relief = noise - beyond;
    // From above, all of it is sunlit, and its shape comes from its slopes and hollows.
    float above = step(deckHeight, eyeHeight);
    float logShadeBelow = 0.7 * relief;
    float logShadeAbove = 1.15 * relief + 0.2 * noise - 0.6;
    float shaped = exp(mix(logShadeBelow, logShadeAbove, above));
    float sunPhase = 0.11 + 0.035 * phase(cosine, THIN_ANISOTROPY);
    vec3 sunlit = light.unshadowedSun * sunPhase * shaped;
    float thickness = noise - max(threshold, 0.0) + 0.55 * (deckThreshold - threshold); // An anvil thickens it.
    float sunwardGlow = 0.88 + 0.16 * (phase(cosine, THICK_ANISOTROPY) - 1.0);
    float logShade = (-THICKNESS_DIMMING * thickness + UNDERSIDE_RELIEF * relief) * mix(1.0, NIGHT_CONTRAST, darkness);
    vec3 underside = UNDERSIDE_GAIN * light.overcastSky * exp(logShade) * sunwardGlow;
    float sunShare = max(above, exp(-(SUN_EXTINCTION + SUN_EXTINCTION * overcast) * depth)
        * (1.0 - OVERCAST_SUN_LOSS * overcast));
    vec3 radiance = mix(underside, light.sky + sunlit, sunShare) + light.local;

    float opacity = deckOpacity(noise, threshold) * fadeOut(0.6 * MAX_RANGE, MAX_RANGE, range)
        * smoothstep(0.0, CROSSING_FADE, abs(deckHeight - eyeHeight)) * shareInFront(range, OPAQUE_DEPTH);
    // The night sky is too dark to replace the blue that the air takes out, so the air is then grey.
    vec3 transmittance = hazeTransmittance(range, deckHeight);
    cloud = vec4(mix(hazeColour(ray), radiance, mix(transmittance, transmittance.ggg, darkness)), 1.0) * opacity;
    writeCloudRange(range, opacity);
}
