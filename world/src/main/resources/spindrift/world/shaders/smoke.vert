// A camera-facing sprite for one puff of smoke. It is lit here, and not for each pixel.
#include "engine/lighting.glsl"

const vec3 DENSE_ALBEDO = vec3(0.09, 0.087, 0.083);
// Smoke that has spread out scatters more of its light towards the eye.
const vec3 THIN_ALBEDO = vec3(0.42, 0.42, 0.43);

// Fog is about this much brighter than the sky that lights it.
const float FOG_GAIN = 1.7;
const float MIN_OPACITY = 0.002;

// The eye-relative centre.
uniform vec3 centre;
// Radius, opacity and a random number.
uniform vec3 puff;

// From -1 to 1 over the sprite.
layout(location = 0) out vec2 within;
layout(location = 1) flat out vec3 sunlit;
layout(location = 2) flat out vec3 skylit;
// The haze in front of it, and in alpha its opacity.
layout(location = 3) flat out vec4 hazeAndOpacity;
// The sun's direction in the sprite's axes, with z towards the eye.
layout(location = 4) flat out vec3 towardsSun;

void main() {
    float range = max(length(centre), NEAR);
    vec3 ray = centre / range;
    vec3 right = normalize(cross(ray, viewUp) + 1e-6);
    vec3 up = cross(right, ray);
    float height = eyeHeight + centre.y;
    Receiver receiver = mediumReceiver(centre, height, 0.5);
    receiver.rimGain = SOLID_RIM_GAIN;
    Light light = evaluateLights(receiver);
    vec3 transmittance = hazeTransmittance(range, height);
    float unfogged = exp(-nearFog * range);
    vec3 albedo = transmittance * unfogged * mix(DENSE_ALBEDO, THIN_ALBEDO, smoothstep(0.7, 4.0, puff.x));
    sunlit = albedo * light.sun * (0.6 + 0.18 * phase(dot(ray, sunDirection), 0.45)) / PI;
    skylit = albedo * (light.sky + light.local);
    vec3 fogColour = FOG_GAIN * mix(light.sky, vec3(luminance(light.sky)), 0.6);
    // A puff fades as it reaches the eye, so that no edge of it crosses the lens.
    hazeAndOpacity = vec4(mix(fogColour, hazeColour(ray) * (1.0 - transmittance), unfogged),
        puff.y * sqrt(unfogged) * smoothstep(0.6, 1.8, range / puff.x));
    towardsSun = vec3(dot(sunDirection, right), dot(sunDirection, up), -dot(sunDirection, ray));

    within = 2.0 * quadCorner(gl_VertexID) - 1.0;
    vec3 corner = centre + puff.x * (within.x * right + within.y * up) - vec3(0.0, earthDrop(centre.xz), 0.0);
    gl_Position = hazeAndOpacity.a > MIN_OPACITY ? toClip(corner) : CULLED;
}
