// Aerial perspective, from the same atmosphere as the sky.
#include "engine/view.glsl"

uniform sampler2D hazeColours;
uniform float horizonSine;
uniform vec3 airExtinction;
uniform float aerosolExtinction;
uniform float mistExtinction;
uniform vec3 hazeFalloff;

// Returns a ray's coordinates in the sky-view table. Rows crowd towards the horizon and the poles, as in SkyTable.java.
vec2 skyViewUv(vec3 ray) {
    float above = ray.y - horizonSine;
    float toPole = saturate(1.0 - abs(above) / (1.0 - sign(above) * horizonSine));
    float row = sign(above) * sqrt(1.0 - sqrt(toPole));
    return vec2(atan(ray.x + 1e-9, -ray.z) / TAU, 0.5 + 0.5 * row);
}

vec3 hazeColour(vec3 ray) {
    return textureLod(hazeColours, skyViewUv(ray), 0.0).rgb;
}

// Returns the transmittance from a point to the eye, through air, aerosol and mist that thin exponentially with height.
vec3 hazeTransmittance(float range, float height) {
    vec3 climb = max(abs(height - eyeHeight) * hazeFalloff, 1e-3);
    vec3 density = exp(-max(min(height, eyeHeight), 0.0) * hazeFalloff) * (1.0 - exp(-climb)) / climb;
    return exp(-range * (airExtinction * density.x + aerosolExtinction * density.y + mistExtinction * density.z));
}

vec3 applyHaze(vec3 colour, vec3 ray, float range, float height) {
    return mix(hazeColour(ray), colour, hazeTransmittance(range, height));
}
