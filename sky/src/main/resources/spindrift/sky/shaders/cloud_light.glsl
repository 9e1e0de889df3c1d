// The light that falls on clouds. CloudLight.java fills it. At night, the sun here is the moon.
#include "engine/common.glsl"

uniform vec3 sunDirection;
// Falls to 0 as one takes over from the other. It must scale whatever follows the direction but not the light.
uniform float keyShare;
// 1 near sunrise and sunset, and 0 by day.
uniform float lowSun;
uniform vec3 lowSunlight;
uniform vec3 highSunlight;
uniform vec3 deckSunlight;
uniform vec3 topSunlight;
uniform vec3 skylight;
uniform vec3 underlight;
uniform vec3 overcastRadiance;
uniform float overcast;
// The share of the sea that is sunlit, and how far a time-lapse has blurred the shadows to that.
uniform float meanSunshine;
uniform float shadowBlur;

// High cloud keeps the sun for longer, and less reddened.
vec3 sunlightAt(float height) {
    return mix(mix(lowSunlight, highSunlight, saturate((height - 900.0) / 1700.0)), topSunlight, saturate((height - 2600.0) / 3900.0));
}
