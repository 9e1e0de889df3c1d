// evaluateLights, through which every surface and volume gets its light. A shader describes a Receiver, and shades
// with the Light that comes back. It never reads a light source itself. (After Filament's evaluateLights.)
// It may use sunDirection in its BRDF or phase function, and look up the sky's image in skyRadiance and hazeColour.
// Shaders that draw a source (the sky, the sun's disc and glare, the moon, stars and bolts) are not receivers.
#include "engine/flash.glsl"

// The ranges in metres over which a bolt's light first halves, and then dies out, in clear air.
const vec2 CLEAR_AIR_FALLOFF = vec2(2000.0, 8000.0);
// A cloud that shades the sun has bright rims. Land and models take this much of their light, or a forest is too dark.
const float SOLID_RIM_GAIN = 2.3;

// A point to be lit, and how its material takes light. Start from mediumReceiver or solidReceiver, and set the rest.
// The fields are constants in most shaders, so the compiler removes what they turn off.
struct Receiver {
    vec3 position; // Relative to the eye.
    float height; // Above the mean sea.
    bool solid; // An opaque surface, with normals and hard shadows. Otherwise water, a particle or a volume.
    vec3 normal;
    vec3 meshNormal; // Without bumps or a normal map, for shadow bias.
    float skyVisibility; // The baked fraction of the sky that the point sees.
    float landShadow; // The fraction of sunlight that the land lets through, which `terrain` or the seabed map gives.
    vec3 groundAlbedo; // Of what lies below, for bounced light.
    float rimGain; // Scales the sunlight that comes round a cloud.
    bool underFog; // False for a marched volume, which computes its own shadowing.
    bool localLights; // False compiles their loop out, which llvmpipe would run once even if it is empty.
    float localGain; // Scales Light.local.
    vec2 boltFalloff;
    float cloudRange; // On a cloud's mesh, how far a bolt's light spreads through the cloud. Otherwise 0.
    float cloudDepth; // On a cloud's mesh, from 0 on a lobe to 1 in the deepest crease.
    float roughness; // The perceptual roughness for Light.localSpecular. 0 turns that off.
};

// The light that arrives at a receiver. Sunlight is an irradiance. The rest are radiances, for an albedo to multiply.
struct Light {
    float visibility; // The visible fraction of the sun's disc, past clouds, fog, land and actors.
    vec3 sun; // From the sun and the sky close around it, with shadows. At night this is the moon.
    float skyTransmittance; // The fraction of skylight that storms let through.
    vec3 sky; // The sky's mean.
    vec3 openDaylight; // Sun and sky on level ground nearby, with no shadows of land or actors.
    vec3 ambient; // On a solid: the sky and the bounced light, for its normal and sky visibility.
    vec3 local; // From every source other than the sun and sky.
    vec3 localSpecular; // On a solid: the highlights of point and spot lights, for a reflectance to multiply.
    vec3 unshadowedSun; // The sun's disc before any shadow. For a cloud, this is above the overcast deck.
    vec3 unshadowedSky; // The sky's mean before storms dim it.
    vec3 horizon; // For a cloud, the clear sky at the horizon, which lights its base. Otherwise 0.
    vec3 overcastSky; // For a cloud, the mean of a fully overcast sky. Otherwise 0.
};

// One local light, as a specular lobe sees it.
struct LightSample {
    vec3 direction;
    vec3 irradiance;
};

Receiver mediumReceiver(vec3 position, float height, float localGain) {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    return Receiver(position, height, false, UP, UP, 1.0, 1.0, vec3(0.0), 1.0, true,
        true, localGain, CLEAR_AIR_FALLOFF, 0.0, 0.0, 0.0);
}

// Returns a receiver of the sun and sky alone.
Receiver daylightReceiver(vec3 position, float height) {
    Receiver receiver = mediumReceiver(position, height, 0.0);
    receiver.localLights = false;
    return receiver;
}

Receiver solidReceiver(vec3 position, float height, vec3 normal, float skyVisibility, float landShadow) {
    const float LOCAL_GAIN = 0.6, ENCLOSED_SHARE = 0.12; // A point that sees no sky gets this share of local light.
    Receiver receiver = mediumReceiver(position, height, LOCAL_GAIN * mix(ENCLOSED_SHARE, 1.0, skyVisibility));
    receiver.solid = true;
    receiver.normal = normal;
    receiver.meshNormal = normal;
    receiver.skyVisibility = skyVisibility;
    receiver.landShadow = landShadow;
    receiver.rimGain = SOLID_RIM_GAIN;
    return receiver;
}

// Local lights. A new kind of source is added to the next three functions, and nowhere else.

// Returns the diffuse light of all local sources.
vec3 evaluateLocalLights(Receiver receiver) {
    vec3 light = receiver.localGain * boltGlow(receiver.position, receiver.boltFalloff);
    if (receiver.cloudRange > 0.0) {
        light += boltGlowInCloud(receiver.position, receiver.cloudRange, receiver.cloudDepth);
    }
    return light;
}

int localLightCount() {
    return flashCount;
}

// Samples one local source, for a mirror-like surface whose reflected ray has the slope `rise`.
LightSample sampleLocalLight(int index, vec3 position, float rise) {
    vec3 towards = boltPointNear(flashes[index], position, rise) - position;
    return LightSample(normalize(towards), boltIrradiance(flashes[index], length(towards)));
}

// Returns the sun and sky with their shadows, and no local light. engine/lighting.glsl defines this for everything
// under the clouds, and sky/cloud_light.glsl for the clouds, which are drawn before the cloud shadow map and sky map.
Light evaluateDaylight(Receiver receiver);

Light evaluateLights(Receiver receiver) {
    Light light = evaluateDaylight(receiver);
    light.localSpecular = vec3(0.0);
    if (receiver.localLights) {
        light.local = evaluateLocalLights(receiver);
    }
    return light;
}
