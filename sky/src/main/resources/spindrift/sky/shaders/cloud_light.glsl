// The light that falls on clouds. Set by CloudLight.java. At night, the "sun" is the key light of NightKey.java.
#include "engine/lights.glsl"

const float LOW_HEIGHT = 900.0; // The heights of lowSunlight, highSunlight and topSunlight.
const float HIGH_HEIGHT = 2600.0;
const float TOP_HEIGHT = 6500.0;

uniform vec3 sunDirection;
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
// 0 by day, and 1 from shortly after sunset.
uniform float darkness;
// The fraction of the sea that is sunlit, and how far a time-lapse blurs the shadows towards that mean.
uniform float meanSunshine;
uniform float shadowBlur;

// Returns the sunlight at a height. High cloud keeps the sun for longer, and less reddened.
vec3 sunlightAt(float height) {
    return mix(mix(lowSunlight, highSunlight, saturate((height - LOW_HEIGHT) / (HIGH_HEIGHT - LOW_HEIGHT))), topSunlight,
        saturate((height - HIGH_HEIGHT) / (TOP_HEIGHT - HIGH_HEIGHT)));
}

// Clouds shade themselves from baked terms, so their daylight has no shadows.
Light evaluateDaylight(Receiver receiver) {
    return Light(1.0, sunlightAt(receiver.height), 1.0, 1.0, skylight, skylight, skylight, vec3(0.0), vec3(0.0),
        deckSunlight, skylight, underlight, overcastRadiance, vec3(0.0), 1.0);
}
