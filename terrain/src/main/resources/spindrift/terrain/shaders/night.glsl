// What changes in the shading of land at night. By day, none of these has any effect.
#include "engine/lighting.glsl"

// Evens out and desaturates albedos at night, as the eye's rods would. A forest would be black, and rock chalky.
vec3 nightAlbedo(vec3 albedo, float height) {
    const float DESATURATION = 0.52, PIVOT = 0.065, COMPRESSION = 0.2;
    const vec3 ROD_TINT = vec3(1.0, 0.97, 1.2);
    const float SEABED_GAIN = 0.45, SEABED_DEPTH = 1.0; // Shallows would otherwise seem to glow.
    float grey = luminance(albedo) + 1e-3;
    float gain = mix(1.0, SEABED_GAIN, saturate(-height / SEABED_DEPTH)) * pow(PIVOT / grey, COMPRESSION);
    return mix(albedo, gain * mix(albedo, grey * ROD_TINT, DESATURATION), darkness);
}

// Returns the factor on direct light. At night, summits take more than shores, as if above a layer of mist.
float heightGain(float height) {
    const float AT_SEA = 0.55, HIGH_UP = 1.9, SCALE_HEIGHT = 80.0;
    return mix(1.0, mix(HIGH_UP, AT_SEA, exp(-max(height, 0.0) / SCALE_HEIGHT)), darkness);
}

// Returns the reflectance of the key light where it grazes a surface from behind. At night, this outlines ridges and
// crowns.
float nightSheen(vec3 normal, vec3 ray) {
    const float GAIN = 0.12, LIGHT_WRAP = 0.1;
    float grazing = square(1.0 - saturate(-dot(normal, ray)));
    float backlit = square(0.5 + 0.5 * dot(ray, sunDirection));
    return darkness * GAIN * grazing * backlit * saturate(dot(normal, sunDirection) + LIGHT_WRAP);
}
