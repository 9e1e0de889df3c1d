// The rotating celestial sphere. Set by NightSky.java.
#include "engine/view.glsl"

// The pole of the Milky Way, in the sphere's own axes.
const vec3 GALACTIC_POLE = normalize(vec3(0.62, 0.46, 0.64));
const vec2 HORIZON_FADE = vec2(-0.01, 0.09); // Starlight fades in over these sines of elevation.

uniform vec3 starAxes[3];
uniform float night;
uniform sampler2D clouds;

mat3 starsToWorld() {
    return mat3(starAxes[0], starAxes[1], starAxes[2]);
}

// Returns the transmittance of clouds and low air for faint light from a direction.
float starVisibility(vec2 uv, vec3 direction) {
    float clear = saturate(1.0 - textureLod(clouds, uv, 0.0).a);
    return clear * square(square(clear)) * smoothstep(HORIZON_FADE.x, HORIZON_FADE.y, direction.y);
}
