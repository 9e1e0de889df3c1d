// The light of lightning bolts. Set by Flashes.java. Only lights.glsl calls these functions.
#include "engine/common.glsl"
#include "engine/flash_limits.glsl"

const vec3 FLASH_COLOUR = vec3(0.72, 0.76, 1.0);
const float BOLT_INTENSITY = 650.0; // Irradiance at 1 m, from the part of a bolt that one patch of water reflects.
const float MIN_BOLT_RANGE = 50.0;
const float CHANNEL_GLOW_RADIUS = 260.0; // Inside a cloud, the light halves this far from the bolt's top.
const vec2 CLOUD_GLOW_FALLOFF = vec2(420.0, 700.0); // As `falloff` in sumBoltGlows.
const float CLOUD_GLOW_GAIN = 260.0;

struct Flash {
    vec3 top;
    vec3 bottom;
    vec3 cloudGlow; // The point from which the bolt lights its cloud from within.
    float strength;
};

uniform int flashCount;
uniform Flash flashes[4];

// Sums the light from the bolts' tops or cloud glows. It halves within falloff.x metres, and dies out over falloff.y.
vec3 sumBoltGlows(bool inCloud, vec3 position, vec2 falloff) {
#ifdef NO_FLASH
    // llvmpipe would run the loop once even with no bolts.
    return vec3(0.0);
#endif
    float sum = 0.0;
    for (int i = 0; i < flashCount; i++) {
        float range = distance(position, inCloud ? flashes[i].cloudGlow : flashes[i].top);
        sum += flashes[i].strength * exp(-range / falloff.y) / (1.0 + square(range / falloff.x));
    }
    return sum * flashLimit * FLASH_COLOUR;
}

// Returns the light that the bolts scatter through the air to an eye-relative position.
vec3 boltGlow(vec3 position, vec2 falloff) {
    return sumBoltGlows(false, position, falloff);
}

// Returns the point of a bolt at a fraction of its height. It falls more steeply as it nears the sea.
vec3 boltPointAt(Flash flash, float along) {
    return mix(flash.bottom, flash.top, vec3(along * along, along, along * along));
}

// Returns the light on an opaque surface: straight from the channels, and a little from the lit air and cloud.
vec3 boltLightOn(vec3 position, vec3 normal) {
    const float SOURCE_HEIGHT = 0.3; // The channel is taken as a point, at this fraction of its height.
    const float HALVING_RANGE = 800.0;
    const float DIRECT_GAIN = 55.0, SCATTERED_GAIN = 0.5;
    float sum = 0.0;
    for (int i = 0; i < flashCount; i++) {
        vec3 towards = boltPointAt(flashes[i], SOURCE_HEIGHT) - position;
        float rangeSquared = dot(towards, towards) + 1.0;
        float direct = DIRECT_GAIN * saturate(dot(normal, towards) * inversesqrt(rangeSquared));
        sum += flashes[i].strength * (direct + SCATTERED_GAIN) / (1.0 + rangeSquared / square(HALVING_RANGE));
    }
    return sum * flashLimit * FLASH_COLOUR;
}

// Returns the light that diffuses out of a cloud with a bolt in it. Creases lie deepest, and glow the most.
vec3 boltGlowInCloud(vec3 position, float range, float depth) {
    const float CREASE_GAIN = 9.0;
    return sumBoltGlows(false, position, vec2(CHANNEL_GLOW_RADIUS, range)) * (1.0 + CREASE_GAIN * depth)
        + sumBoltGlows(true, position, CLOUD_GLOW_FALLOFF) * CLOUD_GLOW_GAIN * square(depth);
}

// Treats a bolt as a line light: returns its point nearest to a ray that leaves a position with the slope `rise`.
vec3 boltPointNear(Flash flash, vec3 position, float rise) {
    const float LOWEST_SHARE = 0.05; // Of the bolt's height. Its light never comes from the water's level.
    float along = clamp(rise * distance(position, flash.bottom) / (flash.top.y - flash.bottom.y), LOWEST_SHARE, 1.0);
    return boltPointAt(flash, along);
}

vec3 boltIrradiance(Flash flash, float range) {
    return FLASH_COLOUR * flash.strength * flashLimit * BOLT_INTENSITY / (range + MIN_BOLT_RANGE);
}
