// The light on every surface. Lighting.java describes each value.
#include "engine/flash.glsl"
#include "engine/haze.glsl"

uniform vec3 sunDirection;
uniform vec3 sunlight;
uniform vec3 diffusedSunlight;
uniform vec3 ambient;
uniform sampler2D skyMap;
uniform sampler2D cloudShadow;
uniform mat3x2 cloudShadowTiling;
uniform float rain;
uniform float nearFog;

// What the clouds and fog overhead leave of the light at one place.
struct Light {
    // The share of the sun's disc that shows.
    float visibility;
    // Irradiance from about the sun's direction.
    vec3 sun;
    // The sky's mean radiance.
    vec3 sky;
};

// At a position from the eye, whose height above the sea is given apart. Its shadow is looked up along the sun's rays.
// In x, the share of sunlight that passes the clouds; in y, of skylight; in z, of sunlight through the fog.
vec3 shadeAt(vec2 position, float height) {
    vec2 onSea = position - sunDirection.xz * height / max(sunDirection.y, 0.03);
    return textureLod(cloudShadow, tiled(cloudShadowTiling, onSea), 0.0).xyz;
}

// At a position from the eye and a height above the sea, which lifts it out of the fog's shade.
Light lightAbove(vec2 position, float height) {
    vec3 shade = shadeAt(position, max(height, 0.0));
    float visibility = shade.x * mix(shade.z, 1.0, smoothstep(10.0, 60.0, height));
    return Light(visibility, mix(diffusedSunlight * square(shade.y), sunlight, visibility), ambient * shade.y);
}

// The same for land and figures, which take more from the bright rims of a cloud that shades them. With less, a forest is murk.
Light lightOnSolid(vec2 position, float height) {
    const float RIM_GAIN = 2.3;
    Light light = lightAbove(position, height);
    light.sun += (RIM_GAIN - 1.0) * (light.sun - sunlight * light.visibility);
    return light;
}

// At a position on the sea, from the eye.
Light lightAt(vec2 position) {
    return lightAbove(position, 0.0);
}

// The sky and its clouds in a direction above the horizon, blurred over about `spread` radians.
vec3 skyRadiance(vec3 direction, float spread) {
    const float TEXELS_PER_RADIAN = 110.0;
    return textureLod(skyMap, 0.5 + 0.5 * skyMapPoint(direction), stepped(log2(1.0 + spread * TEXELS_PER_RADIAN), 0.5)).rgb;
}
