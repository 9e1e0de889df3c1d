// Lights the overcast deck: bright and sunlit where it is thin, and dark where it is thick.
// variants: SKY_MAP NO_FLASH
#include "engine/haze.glsl"
#include "sky/cloud_light.glsl"
#include "sky/deck.glsl"

const float MAX_RANGE = 160000.0;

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
    vec2 offset = 260.0 * keyShare * sunDirection.xz - 200.0 * ray.xz;
    float beyond = deckNoise(position.xz + offset, footprint);
    float cosine = dot(ray, sunDirection);
    Receiver receiver = mediumReceiver(position, deckHeight, 0.9 * exp(-0.3 * noise));
    receiver.boltFalloff = vec2(2600.0, 6000.0);
    Light light = evaluateLights(receiver);

    float threshold = thresholdAt(position.xz);
    float depth = max(0.5 * (noise + beyond) - threshold, 0.0);
    float relief = noise - beyond;
    // From above, all of it is sunlit, and its shape comes from its slopes and hollows.
    float above = step(deckHeight, eyeHeight);
    float shaped = exp(mix(0.7 * relief, 1.15 * relief + 0.2 * noise - 0.6, above));
    vec3 sunlit = light.unshadowedSun * (0.11 + 0.035 * phase(cosine, 0.6)) * shaped;
    float thickness = noise - max(threshold, 0.0) + 0.55 * (deckThreshold - threshold);
    vec3 underside = 1.25 * light.overcastSky * exp(-0.34 * thickness + 0.3 * relief)
        * (0.88 + 0.16 * keyShare * (phase(cosine, 0.5) - 1.0));
    float sunShare = max(above, exp(-(0.9 + 0.9 * overcast) * depth) * (1.0 - 0.8 * overcast));
    vec3 radiance = mix(underside, light.sky + sunlit, sunShare) + light.local;

    float opacity = deckOpacity(noise, threshold) * fadeOut(0.6 * MAX_RANGE, MAX_RANGE, range)
        * smoothstep(0.0, 150.0, abs(deckHeight - eyeHeight));
    cloud = vec4(applyHaze(radiance, ray, range, deckHeight), 1.0) * opacity;
}
