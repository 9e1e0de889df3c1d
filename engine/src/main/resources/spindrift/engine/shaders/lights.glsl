// evaluateLights, through which every surface and volume gets its light. A shader describes a Receiver, and shades
// with the Light that comes back. It never reads a light source itself. (After Filament's evaluateLights.)
// It may use sunDirection in its BRDF or phase function, and look up the sky's image in skyRadiance and hazeColour.
// Shaders that draw a source (the sky, the sun's disc and glare, the moon, stars and bolts) are not receivers.
#include "engine/flash.glsl"
#include "engine/punctual.glsl"
#include "engine/quad.glsl"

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
    vec4 sideShadows; // The same for each of the night's side lights.
    vec3 groundAlbedo; // Of what lies below, for bounced light.
    float rimGain; // Scales the sunlight that comes round a cloud.
    bool underFog; // False for a marched volume, which computes its own shadowing.
    bool localLights; // False compiles out the bolts' loop, which llvmpipe would run once even if it is empty.
    bool punctualLights; // Likewise for point and spot lights.
    float punctualGain; // In a medium, scales their part of Light.local.
    float localGain; // Scales the bolts' part of Light.local.
    vec2 boltFalloff;
    float cloudRange; // On a cloud's mesh, how far a bolt's light spreads through the cloud. Otherwise 0.
    float cloudDepth; // On a cloud's mesh, from 0 on a lobe to 1 in the deepest crease.
    float roughness; // The perceptual roughness for Light.localSpecular. 0 turns that off.
};

// The light that arrives at a receiver. Sunlight is an irradiance. The rest are radiances, for an albedo to multiply.
struct Light {
    float visibility; // The visible fraction of the sun's disc, past clouds, fog, land and actors.
    vec3 sun; // From the sun and the sky close around it, with shadows. At night this is the key light.
    float skyTransmittance; // The fraction of skylight that storms let through.
    float skyMapGain; // Scales reflections of the sky map, which is drawn for the storms over the eye.
    vec3 sky; // The sky's mean.
    vec3 openDaylight; // Sun and sky on level ground nearby, with no shadows of land or actors.
    vec3 ambient; // On a solid: the sky and the bounced light, for its normal and sky visibility.
    vec3 local; // From every source other than the sun and sky.
    vec3 localSpecular; // On a solid: the highlights of point and spot lights, for a reflectance to multiply.
    vec3 unshadowedSun; // The sun's disc before any shadow. For a cloud, this is above the overcast deck.
    vec3 unshadowedSky; // The sky's mean before storms dim it.
    vec3 horizon; // For a cloud, the clear sky at the horizon, which lights its base. Otherwise 0.
    vec3 overcastSky; // For a cloud, the mean of a fully overcast sky. Otherwise 0.
    vec3 side; // The night's side lights before any shadow. A solid has them in `ambient` already.
    float keyWeight; // Fades a night effect that follows the key's direction, which jumps as the sun sets.
};

// One local light, as a specular lobe sees it.
struct LightSample {
    vec3 direction;
    vec3 irradiance;
};

Receiver mediumReceiver(vec3 position, float height, float localGain) {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    return Receiver(position, height, false, UP, UP, 1.0, 1.0, vec4(1.0), vec3(0.0), 1.0, true,
        true, true, 1.0, localGain, CLEAR_AIR_FALLOFF, 0.0, 0.0, 0.0);
}

// Returns a receiver of the sun and sky alone.
Receiver daylightReceiver(vec3 position, float height) {
    Receiver receiver = mediumReceiver(position, height, 0.0);
    receiver.localLights = receiver.punctualLights = false;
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
    receiver.sideShadows = vec4(skyVisibility);
    receiver.rimGain = SOLID_RIM_GAIN;
    return receiver;
}

// Local lights: bolts, and point and spot lights. A new kind of source is added below, and nowhere else.

// Returns the diffuse light of the bolts.
vec3 evaluateLocalLights(Receiver receiver) {
    vec3 light = receiver.localGain * (receiver.solid ? boltLightOn(receiver.position, receiver.normal)
        : boltGlow(receiver.position, receiver.boltFalloff));
    if (receiver.cloudRange > 0.0) {
        light += boltGlowInCloud(receiver.position, receiver.cloudRange, receiver.cloudDepth);
    }
    return light;
}

// Adds a point or spot light that arrives with an irradiance.
void addPunctual(Receiver receiver, PunctualSample source, vec3 irradiance, inout Light light) {
    const float WRAP = 0.15, BOUNCE = 0.04; // Light that bounces nearby reaches past the terminator, and behind it.
    const vec3 MEDIUM_WEIGHTS = vec3(0.3, 0.25, 0.2); // From any side, from above, and scattered forwards.
    const float MEDIUM_ANISOTROPY = 0.55;
    vec3 ray = normalize(receiver.position + 1e-6);
    if (receiver.solid) {
        float cosine = dot(receiver.normal, source.direction);
        light.local += irradiance * ((saturate((cosine + WRAP) / (1.0 + WRAP)) + BOUNCE) / PI);
        // GGX, widened by the source's size, with Kelemen's visibility term (2001).
        vec3 halfway = normalize(source.direction - ray);
        float alphaSquared = square(min(square(receiver.roughness) + 0.5 * source.angularRadius + 0.01, 1.0));
        float lobe = alphaSquared / (PI * square(1.0 + square(dot(receiver.normal, halfway)) * (alphaSquared - 1.0)));
        light.localSpecular += irradiance * (lobe * saturate(cosine) * 0.25 / max(square(dot(halfway, ray)), 0.05));
    } else {
        vec3 gains = vec3(1.0, max(source.direction.y, 0.0), phase(dot(ray, source.direction), MEDIUM_ANISOTROPY));
        light.local += irradiance * (receiver.punctualGain * dot(MEDIUM_WEIGHTS, gains) / PI);
    }
}

// Adds every `stride`th light of a cell, from the one at `first`.
void addPunctualLights(Receiver receiver, ivec3 entries, int first, int stride, inout Light light) {
    const float LIGHT_IN_SHADOW = 0.06;
    for (int entry = entries.x + first; entry < entries.y; entry += stride) {
        PunctualSample source = samplePunctual(entry, receiver.position);
        vec3 fromLight = -source.direction * source.range;
        float lit = receiver.solid ? softLightShadow(source.index, fromLight, receiver.meshNormal)
            : hardLightShadow(source.index, fromLight);
        addPunctual(receiver, source, source.irradiance * source.window * mix(LIGHT_IN_SHADOW, 1.0, lit), light);
    }
    for (int entry = entries.y + first; entry < entries.z; entry += stride) {
        PunctualSample source = samplePunctual(entry, receiver.position);
        addPunctual(receiver, source, source.irradiance * source.window, light);
    }
}

// Under SHARES_QUAD, which suits a medium, a quad is lit at one point, and each of its pixels reads a quarter of the lights.
void addPunctualLights(Receiver receiver, inout Light light) {
#ifdef SHARES_QUAD
    Light own = light;
    own.local = vec3(0.0);
    ivec3 entries = ivec3(ofFirstPixel(vec3(lightsIn(receiver.position.xz, false))));
    receiver.position = ofFirstPixel(receiver.position);
    addPunctualLights(receiver, entries, quadLane(), 4, own);
    vec3 pair = own.local + acrossX(own.local);
    light.local += pair + acrossY(pair);
#else
    addPunctualLights(receiver, lightsIn(receiver.position.xz, false), 0, 1, light);
#endif
}

int localLightCount() {
    return flashCount;
}

// Returns the entries of the point and spot lights that may glitter on water at a position: where they begin (x),
// where those with shadows end (y), and where all end (z).
ivec3 glitteringLights(vec3 position) {
    return lightsIn(position.xz, true);
}

// Samples one of those, for water at `range` along a ray from the eye.
LightSample sampleGlitteringLight(int entry, bool shadowed, vec3 ray, float range) {
    PunctualSample source = samplePunctual(entry, ray * range);
    float lit = shadowed ? hardLightShadow(source.index, -source.direction * source.range) : 1.0;
    return LightSample(source.direction, source.irradiance * (lit * glitterShare(source, ray, range)));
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
#ifdef PUNCTUAL_LIGHTS
    if (receiver.punctualLights) {
        addPunctualLights(receiver, light);
    }
#endif
    return light;
}
