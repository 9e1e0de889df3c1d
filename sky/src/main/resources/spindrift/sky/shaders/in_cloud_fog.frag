// Draws the inside of a cloud: bright or dim fog, with wisps that stream past the eye.
#include "engine/view.glsl"
#include "sky/cloud_light.glsl"
#include "sky/noise.glsl"

const float NEAR_WISPS = 60.0; // The ranges of the two layers of wisps.
const float FAR_WISPS = 170.0;
const float LIT_RANGE = 200.0; // The fog takes the local light of a point this far along the ray.
const vec3 SKY_TINT = vec3(0.85, 1.0, 1.2);
const float SKY_TINTING = 0.7;
const float SUN_GAIN = 0.2, SUN_ANISOTROPY = 0.5;
const float FULL_OPTICAL_DEPTH = 7.0;
const float WISP_DENSITY_CONTRAST = 0.45, WISP_LIGHT_CONTRAST = 0.16; // As natural logarithms.

// How deep in cloud the eye is, and how near to its lit top.
uniform vec2 immersion;
uniform vec3 wispPlace;
uniform float wispPeriod;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 mist;

void main() {
    vec3 ray = rayAt(screenUv);
    vec4 near = volumeNoise(wispPlace + ray * NEAR_WISPS / wispPeriod);
    vec4 far = volumeNoise(wispPlace + ray * FAR_WISPS / wispPeriod);
    float wisps = 0.6 * near.x + 0.5 * far.y;

    float cosine = dot(ray, sunDirection);
    Receiver receiver = mediumReceiver(ray * LIT_RANGE, eyeHeight, 1.0);
    receiver.boltFalloff = vec2(1200.0, 4000.0);
    Light light = evaluateLights(receiver);
    // The fog is brighter near the cloud's top, when looking up, and towards the sun.
    float topGain = 0.4 + 0.9 * immersion.y;
    float upwardGain = 1.0 + 0.25 * ray.y;
    float sunPhase = 0.8 + 0.2 * phase(cosine, SUN_ANISOTROPY);
    vec3 radiance = mix(light.sky, luminance(light.sky) * SKY_TINT, SKY_TINTING) * topGain * upwardGain
        + light.sun * SUN_GAIN * immersion.y * sqrt(immersion.y) * sunPhase + light.local;
    float depth = FULL_OPTICAL_DEPTH * square(immersion.x) * exp(WISP_DENSITY_CONTRAST * wisps * (1.0 - immersion.x));
    mist = vec4(radiance * exp(WISP_LIGHT_CONTRAST * wisps), 1.0) * (1.0 - exp(-depth));
}
