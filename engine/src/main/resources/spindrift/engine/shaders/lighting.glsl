// The sun, the sky and their shadows, for everything under the clouds. Include this file and call evaluateLights,
// which lights.glsl describes. Lighting.java describes each uniform.
// variants: NIGHT PUNCTUAL_LIGHTS
#include "engine/actor_shadows.glsl"
#include "engine/haze.glsl"
#include "engine/lights.glsl"
#include "engine/side_lights.glsl"

const float MIN_SUN_SINE = 0.03; // Keeps the shadow look-up on the map at sunset.
const vec2 FOG_TOP = vec2(10.0, 60.0); // The heights over which a point rises out of the fog's shadow.
const float OVERCAST_SHADOW = 0.7; // Under cloud, shadows give way to this much of the baked sky visibility.
const float SCATTERED_INTO_SHADOW = 0.25; // The sunlight that water and spray scatter into an actor's shadow.
const float FRONT_KEY_GAIN = 0.08; // At night, a solid takes this much of a key light that is behind the eye.
const float MEDIUM_KEY_GAIN = 0.4; // The night's key is strong enough for dark land. Water and smoke take this much.
const float ACTOR_NORMAL_BIAS = 2.2; // These four are in shadow map texels.
const float ACTOR_SUN_BIAS = 1.5;
const float SOLID_PCF_RADIUS = 0.8;
const float MEDIUM_PCF_RADIUS = 3.0;

uniform vec3 sunDirection;
uniform vec3 sunlight;
uniform vec3 diffusedSunlight;
uniform vec3 ambient;
uniform sampler2D skyMap;
uniform sampler2D cloudShadow;
uniform mat3x2 cloudShadowTiling;
uniform float rain;
uniform float nearFog;
// NightLighting.java describes these. By day they are constants, so the compiler removes every term that uses them.
#ifdef NIGHT
uniform float darkness;
uniform float keyLightWeight;
uniform float glintGain;
uniform float leastVisibility;
uniform vec3 fillLight;
uniform vec3 sideLight;
#else
const float darkness = 0.0, keyLightWeight = 1.0, glintGain = 1.0, leastVisibility = 0.0;
const vec3 fillLight = vec3(0.0), sideLight = vec3(0.0);
#endif

// Looks up the cloud shadow map along the sun's rays, from an eye-relative position and its height above the sea.
// Returns the transmittance of sunlight through clouds (x), of skylight (y), and of sunlight through fog (z).
// In w is Light.skyMapGain.
vec4 cloudShadowAt(vec2 position, float height) {
    vec2 onSea = position - sunDirection.xz * height / max(sunDirection.y, MIN_SUN_SINE);
    return textureLod(cloudShadow, tiled(cloudShadowTiling, onSea), 0.0);
}

// Returns the radiance of the sky and its clouds in a direction above the horizon, blurred over about `spread` radians.
vec3 skyRadiance(vec3 direction, float spread) {
    const float TEXELS_PER_RADIAN = 110.0;
    float level = snappedLevel(log2(1.0 + spread * TEXELS_PER_RADIAN), 0.5);
    return textureLod(skyMap, 0.5 + 0.5 * skyMapPoint(direction), level).rgb;
}

// Returns how far shadow maps apply. Under cloud, sunlight comes from a broad patch of sky, and casts little shadow.
float shadowSharpness(float sunVisibility) {
    const float UNDER_CLOUD = 0.25, AT_NIGHT = 0.65, PER_VISIBILITY = 3.0;
    return saturate(UNDER_CLOUD + AT_NIGHT * darkness + PER_VISIBILITY * sunVisibility);
}

// Returns the actors' shadow, in a shader that declares the variant ACTOR_SHADOWS.
float actorShadowOn(Receiver receiver) {
#ifdef ACTOR_SHADOWS
    int tile = actorTileAt(receiver.position);
    float texel = 2.0 * actorTiles[tile].w / ACTOR_TILE_TEXELS;
    vec3 bias = texel * (ACTOR_NORMAL_BIAS * receiver.meshNormal + ACTOR_SUN_BIAS * sunDirection);
    return actorTileVisibility(tile, receiver.solid ? receiver.position + bias : receiver.position,
        receiver.solid ? SOLID_PCF_RADIUS : MEDIUM_PCF_RADIUS);
#else
    return 1.0;
#endif
}

// Returns a solid's ambient light: from the sky, and bounced from the ground or sea below. `light` has no shadows yet.
vec3 ambientOn(Receiver receiver, Light light) {
    const float FACED_GAIN = 0.8, FACED_LIFT = 0.2, FACED_BLUR = 0.9; // The look-up of the sky that a surface faces.
    const vec2 LOW_SUN_SINES = vec2(0.1, 0.35); // That look-up fades out as the sun rises through these.
    const float SKY_DESATURATION = 0.25, NIGHT_BOUNCE_GAIN = 0.4;
    const vec3 NIGHT_SKY_GAIN = vec3(0.75, 0.95, 1.2); // Keeps shade blue, and out of the black.
    const float SUNWARD_GAIN = 0.018, OPPOSITE_GAIN = 0.035; // Sunlight that comes by way of those sides of the sky.
    vec3 normal = receiver.normal;
    // A wall that faces the bright side of a low sky takes that light, and not only the mean. At night, the fill light
    // does this.
    vec3 faced = FACED_GAIN * skyRadiance(normalize(vec3(normal.x, max(normal.y, 0.0) + FACED_LIFT, normal.z)), FACED_BLUR);
    vec3 sky = mix(light.sky, max(light.sky, faced),
        fadeOut(LOW_SUN_SINES.x, LOW_SUN_SINES.y, sunDirection.y) * (1.0 - darkness));
    // Hemisphere lighting: x weights the sky and y the ground, by the normal and by the baked occlusion.
    vec2 facing = vec2(1.05 + 0.4 * normal.y, 0.55 - 0.45 * normal.y);
    vec2 unoccluded = vec2(0.16 + 0.84 * receiver.skyVisibility, 0.55 + 0.45 * receiver.skyVisibility);
    float wrappedCosine = saturate(0.4 + 0.6 * dot(normal, sunDirection));
    vec3 fromSky = mix(sky, vec3(luminance(sky)), SKY_DESATURATION) * facing.x + SUNWARD_GAIN * light.sun * wrappedCosine;
    // Sunlit cloud and haze stand opposite the sun. Their light has a direction, which keeps relief in a shaded wall.
    vec3 opposite = normalize(vec3(-sunDirection.x, 0.9, -sunDirection.z) + vec3(sunDirection.z, 0.0, -sunDirection.x));
    fromSky += OPPOSITE_GAIN * light.sun * square(saturate(dot(normal, opposite)));
    fromSky *= mix(vec3(1.0), NIGHT_SKY_GAIN, darkness);
    fromSky += fillLight * light.skyTransmittance * saturate(dot(normal, afterglowDirection));
    vec3 fromGround = mix(1.0, NIGHT_BOUNCE_GAIN, darkness) * light.openDaylight * receiver.groundAlbedo * facing.y;
    return fromSky * unoccluded.x + fromGround * unoccluded.y;
}

// Returns the side lights on a solid, given how far the key light is behind the eye and how much passes the clouds.
vec3 sideLightOn(Receiver receiver, float front, float keyVisibility) {
    const float LEAST_GAIN = 0.14, HIDDEN_GAIN = 0.6; // With the key at one side, and with it behind cloud or the solid.
    const vec2 BACKLIT_COSINES = vec2(0.4, 0.85);
    float cosine = dot(normalize(receiver.position + 1e-6).xz, sunDirection.xz);
    float backlit = smoothstep(BACKLIT_COSINES.x, BACKLIT_COSINES.y, cosine);
    return sideLight * mix(mix(HIDDEN_GAIN, LEAST_GAIN, keyLightWeight * keyVisibility * (1.0 - backlit)), 1.0, front)
        * sideIncidence(receiver.position, receiver.normal, receiver.sideShadows);
}

Light evaluateDaylight(Receiver receiver) {
    vec4 clouds = cloudShadowAt(receiver.position.xz, max(receiver.height, 0.0));
    float fog = receiver.underFog ? mix(clouds.z, 1.0, smoothstep(FOG_TOP.x, FOG_TOP.y, receiver.height)) : 1.0;
    Light light;
    light.visibility = clouds.x * fog;
    light.sun = mix(receiver.rimGain * diffusedSunlight * square(clouds.y), sunlight, light.visibility);
    light.skyTransmittance = clouds.y;
    light.skyMapGain = clouds.w;
    light.sky = ambient * clouds.y;
    light.openDaylight = light.sky + light.sun * max(sunDirection.y, 0.0) / PI;
    light.ambient = light.sky;
    light.local = light.horizon = light.overcastSky = vec3(0.0);
    light.unshadowedSun = glintGain * sunlight;
    light.unshadowedSky = ambient;
    light.side = sideLight;
    light.keyWeight = keyLightWeight;

    float actors = actorShadowOn(receiver);
    float shadow = receiver.landShadow * actors;
    if (receiver.solid) {
        float front = darkness * keyLightWeight * frontLighting(receiver.position, sunDirection);
        light.ambient = ambientOn(receiver, light) + sideLightOn(receiver, front, clouds.x);
        light.sun *= mix(1.0, FRONT_KEY_GAIN, front);
        light.sun *= mix(OVERCAST_SHADOW * receiver.skyVisibility, shadow, shadowSharpness(light.visibility));
    } else {
        light.sun *= receiver.landShadow * mix(SCATTERED_INTO_SHADOW, 1.0, actors) * mix(1.0, MEDIUM_KEY_GAIN, darkness);
        // The night's key is not quite where the moon is, so a cloud could put out the glitter under a moon in plain view.
        light.visibility = max(light.visibility, leastVisibility * fog * square(square(clouds.y)));
    }
    light.visibility *= shadow;
    return light;
}
