// A camera-facing sprite for one puff of smoke. It is lit here, and not for each pixel.
#include "engine/lighting.glsl"

const vec3 DENSE_ALBEDO = vec3(0.09, 0.087, 0.083);
const vec3 THIN_ALBEDO = vec3(0.42, 0.42, 0.43); // Smoke that has spread out scatters more light towards the eye.
const vec2 THINNING_RADII = vec2(0.7, 4.0);
const float LOCAL_GAIN = 0.5;
const float ANISOTROPY = 0.45;
const float FOG_GAIN = 1.7, FOG_DESATURATION = 0.6; // Fog is brighter and greyer than the sky that lights it.
const vec2 LENS_FADE = vec2(0.6, 1.8); // A puff fades out at these ranges in radii, so that no edge of it crosses the lens.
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
    Receiver receiver = mediumReceiver(centre, height, LOCAL_GAIN);
    receiver.rimGain = SOLID_RIM_GAIN;
    Light light = evaluateLights(receiver);
    vec3 transmittance = hazeTransmittance(range, height);
    float unfogged = exp(-nearFog * range);
    float thinness = smoothstep(THINNING_RADII.x, THINNING_RADII.y, puff.x);
    vec3 albedo = transmittance * unfogged * mix(DENSE_ALBEDO, THIN_ALBEDO, thinness);
    sunlit = albedo * light.sun * (0.6 + 0.18 * phase(dot(ray, sunDirection), ANISOTROPY)) / PI;
    skylit = albedo * (light.sky + light.local);
    vec3 fogColour = FOG_GAIN * mix(light.sky, vec3(luminance(light.sky)), FOG_DESATURATION);
    hazeAndOpacity = vec4(mix(fogColour, hazeColour(ray) * (1.0 - transmittance), unfogged),
        puff.y * sqrt(unfogged) * smoothstep(LENS_FADE.x, LENS_FADE.y, range / puff.x));
    towardsSun = vec3(dot(sunDirection, right), dot(sunDirection, up), -dot(sunDirection, ray));

    within = 2.0 * quadCorner(gl_VertexID) - 1.0;
    vec3 corner = centre + puff.x * (within.x * right + within.y * up) - vec3(0.0, earthDrop(centre.xz), 0.0);
    gl_Position = hazeAndOpacity.a > MIN_OPACITY ? toClip(corner) : CULLED;
}
