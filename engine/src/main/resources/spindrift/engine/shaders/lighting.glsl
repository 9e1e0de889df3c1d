// Sun and sky light at any position. Lighting.java describes each uniform.
#include "engine/flash.glsl"
#include "engine/haze.glsl"

const float MIN_SUN_SINE = 0.03; // Keeps the shadow look-up on the map at sunset.
const vec2 FOG_TOP = vec2(10.0, 60.0); // The heights over which a point rises out of the fog's shadow.

uniform vec3 sunDirection;
uniform vec3 sunlight;
uniform vec3 diffusedSunlight;
uniform vec3 ambient;
uniform sampler2D skyMap;
uniform sampler2D cloudShadow;
uniform mat3x2 cloudShadowTiling;
uniform float rain;
uniform float nearFog;

// The sun and sky light at one position, after clouds and fog.
struct Light {
    // The visible fraction of the sun's disc.
    float visibility;
    // Irradiance from the sun and the sky close around it.
    vec3 sun;
    // The sky's mean radiance.
    vec3 sky;
};

// Looks up the cloud shadow map along the sun's rays, from an eye-relative position and its height above the sea.
// Returns the transmittance of sunlight through clouds (x), of skylight (y), and of sunlight through fog (z).
vec3 cloudShadowAt(vec2 position, float height) {
    vec2 onSea = position - sunDirection.xz * height / max(sunDirection.y, MIN_SUN_SINE);
    return textureLod(cloudShadow, tiled(cloudShadowTiling, onSea), 0.0).xyz;
}

// Returns the light at an eye-relative position and a height above the sea.
Light lightAbove(vec2 position, float height) {
    vec3 shade = cloudShadowAt(position, max(height, 0.0));
    float visibility = shade.x * mix(shade.z, 1.0, smoothstep(FOG_TOP.x, FOG_TOP.y, height));
    return Light(visibility, mix(diffusedSunlight * square(shade.y), sunlight, visibility), ambient * shade.y);
}

// Returns the light on land and models, which get more from the bright rims of a cloud that shades them. With less, a
// forest is too dark.
Light lightOnSolid(vec2 position, float height) {
    const float RIM_GAIN = 2.3;
    Light light = lightAbove(position, height);
    light.sun += (RIM_GAIN - 1.0) * (light.sun - sunlight * light.visibility);
    return light;
}

// Returns the light at an eye-relative position on the sea.
Light lightAt(vec2 position) {
    return lightAbove(position, 0.0);
}

// Returns the radiance of the sky and its clouds in a direction above the horizon, blurred over about `spread` radians.
vec3 skyRadiance(vec3 direction, float spread) {
    const float TEXELS_PER_RADIAN = 110.0;
    return textureLod(skyMap, 0.5 + 0.5 * skyMapPoint(direction), snappedLevel(log2(1.0 + spread * TEXELS_PER_RADIAN), 0.5)).rgb;
}
