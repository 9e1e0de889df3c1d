// Sea water as a participating medium, seen from above or from within.
#include "engine/lighting.glsl"
#include "engine/seabed.glsl"
#include "ocean/caustics.glsl"

const float WATER_INDEX = 1.333;
const vec3 EXTINCTION = vec3(0.33, 0.075, 0.06); // In 1/m, along any path.
const vec3 UNSEEN_ALBEDO = vec3(0.45, 0.4, 0.3); // The albedo of a seabed that is off screen.
const float WASH_CALMING = 1.5; // How strongly a whitecap's wash calms the ripples under it.

uniform sampler2D opaqueColour;
uniform sampler2D opaqueRanges;

// Returns the direction of sunlight under a level surface, by Snell's law.
vec3 refractedSun() {
    vec2 sideways = -sunDirection.xz / WATER_INDEX;
    return vec3(sideways.x, -sqrt(1.0 - dot(sideways, sideways)), sideways.y);
}

// Returns where the sunlight that reaches a point entered the surface.
vec2 beamEntry(vec2 position, float depth) {
    vec3 beam = refractedSun();
    return position + beam.xz * depth / beam.y;
}

// Returns the receiver for the water at an eye-relative position, lit as at mean sea level.
Receiver seaReceiver(vec3 position) {
    const float LOCAL_GAIN = 5.0;
    const vec2 BOLT_FALLOFF = vec2(800.0, 8000.0);
    Receiver receiver = mediumReceiver(position, 0.0, LOCAL_GAIN);
    receiver.boltFalloff = BOLT_FALLOFF;
    return receiver;
}

// Returns all the light that enters a level sea.
vec3 daylightOf(Light light) {
    return light.sky + light.local + light.sun * max(sunDirection.y, 0.0) / PI;
}

// Returns the fraction of daylight that comes straight from the sun's disc.
float directShare(Light light) {
    return saturate(light.visibility * light.unshadowedSun.g * max(sunDirection.y, 0.0)
        / (PI * daylightOf(light).g + 1e-6));
}

// Returns the seabed's opacity. It must fade out before its mesh ends, at the open sea's depth.
float bedOpacity(float depth) {
    const vec2 FADE_DEPTHS = vec2(0.55, 0.92) * OPEN_DEPTH;
    return fadeOut(FADE_DEPTHS.x, FADE_DEPTHS.y, depth);
}

// Returns 1 on screen, falling to 0 at `margin` outside it.
float onScreen(vec2 uv, float margin) {
    vec2 outside = abs(uv - 0.5) - 0.5;
    return fadeOut(0.0, margin, max(outside.x, outside.y));
}

// Returns the opaque colour at a screen position, and in alpha its range, which is 0 if nothing is there.
vec4 opaqueAt(vec2 uv) {
    return vec4(textureLod(opaqueColour, uv, 0.0).rgb, textureLod(opaqueRanges, uv, 0.0).x);
}
