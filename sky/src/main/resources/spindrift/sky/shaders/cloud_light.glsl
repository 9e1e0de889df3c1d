// The light that falls on clouds. CloudLight.java fills it.
#include "engine/common.glsl"

uniform vec3 sunDirection;
uniform vec3 lowSunlight;
uniform vec3 highSunlight;
uniform vec3 deckSunlight;
uniform vec3 skylight;
uniform vec3 underlight;
uniform vec3 gloom;
uniform float overcast;
uniform float cover;

// High cloud keeps the sun for longer, and less reddened.
vec3 sunlightAt(float height) {
    return mix(lowSunlight, highSunlight, saturate((height - 900.0) / 1700.0));
}

// 1 near sunrise and sunset, and 0 by day.
float lowSun() {
    return fadeOut(0.08, 0.35, sunDirection.y);
}
