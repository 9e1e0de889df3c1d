// Shades the sea once a pixel, from its G-buffer. GLITTER adds the sun's glints, and FOAM adds those and foam.
// DEEP has neither, and leaves out the seabed.
// variants: FLASH RAIN SHORE WAKE
// variants: ACTOR_SHADOWS AOV_NORMAL SHARED_FILTER DEEP GLITTER FOAM
#define SHARES_QUAD
#include "ocean/lamp_glitter.glsl"
#include "ocean/rain.glsl"
#include "ocean/shallows.glsl"
#include "ocean/surf.glsl"
#include "ocean/wake.glsl"

const float WET_SAND_PATH = 0.12; // Reflections fade in over this much water.
const float FOAM_EDGE_PATH = 0.03; // And foam over this much.
const float MIN_LAND_RANGE = 2.0, LAND_RANGE_PER_DEPTH = 14.0; // These estimate the distance to reflected land.
const float NEXT_WAVE_REFLECTANCE = 0.1; // The skylight that a reflected ray picks up when it hits another wave.
const float FOAM_REFLECTION = 0.3; // Foam keeps this much of the water's reflection.
const float STORM_SHADED_HAZE = 0.7; // This much of the haze in front of water shares a storm's shade with it.
const vec2 NIGHT_GAINS = vec2(1.0, 1.2); // On reflections in shadow and in the key light, so the sea has pools of light.
const float WAKE_TURBIDITY = 0.85; // A wake's bubbles hide this much of what is under the water.

uniform sampler2D cells;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

// Returns the fraction of a pixel below the horizon, where waves are too far off to break that line.
float horizonCover(SeaPixel pixel) {
    const vec2 WAVE_PIXELS = vec2(0.5, 2.0); // Waves break the line as they grow to these heights.
    float below = saturate((horizonSine - pixel.ray.y) / pixelAngle);
    return max(below, smoothstep(WAVE_PIXELS.x, WAVE_PIXELS.y, significantHeight / pixel.narrow));
}

// Returns the normal on the side that the eye sees, or 0 where deep_water.frag has marked that there is no surface.
vec4 facingNormal(SeaPixel pixel, Slopes slopes) {
    bool present = pixel.range > 0.0 && texelFetch(surface, ivec2(gl_FragCoord.xy), 0).w != -1.0;
    return present ? vec4(normalOf(slopes.mean) * (pixel.submerged ? -1.0 : 1.0), 1.0) : vec4(0.0);
}

void main() {
    SeaPixel pixel = seaPixel(screenUv);
#ifdef FOAM
    FoamPatterns patterns = foamPatternsAt(pixel);
    vec3 ages = foamAges(pixel, patterns);
#else
    FoamPatterns patterns = FLAT_PATTERNS;
    vec3 ages = vec3(0.0);
#endif
    Receiver receiver = seaReceiver(pixel.ray * pixel.range);
#ifndef FLASH
    receiver.localLights = false;
#endif
#ifdef SHORE
    Bed bed = bedAt(pixel.ray.xz * pixel.range);
    vec3 shares = waveShares(bed);
#ifdef FOAM
    patterns.streak.x *= shares.x;
    ages = max(ages * square(shares.x), surfAges(pixel, patterns, bed));
#endif
    receiver.landShadow = bed.sunlit;
    // The deeper the water, the further away the land is likely to be.
    float landRange = MIN_LAND_RANGE + LAND_RANGE_PER_DEPTH * max(bed.depth, 0.0);
#ifdef ACTOR_SHADOWS
    landRange = min(landRange, rangeToActor(pixel.ray * pixel.range));
#endif
#else
    const vec3 shares = vec3(1.0);
    const float landRange = 0.0;
#endif
    Light light = evaluateLights(receiver);
    float gust = textureLod(cells, screenUv, 0.0).z;
#ifdef WAKE
    Wake wake = wakeAt(pixel, patterns);
    ages = max(ages, wake.ages);
    Slopes slopes = seaSlopes(pixel, gust, max(saturate(WASH_CALMING * ages.y), wake.slick), shares * wakeShares(wake));
    slopes.waves += wake.slope;
    slopes.mean += wake.slope;
#else
    Slopes slopes = seaSlopes(pixel, gust, saturate(WASH_CALMING * ages.y), shares);
#endif
#ifdef FOAM
    Foam foam = foamAt(pixel, patterns, ages, slopes);
#ifdef WAKE
    foam.opacity = mix(foam.opacity, 1.0, trailOpacity(wake, pixel, patterns));
#endif
#else
    Foam foam = Foam(0.0, 0.0, 0.0);
#endif
#ifdef RAIN
    foam.opacity = mix(foam.opacity, 1.0, addRain(pixel, slopes));
#endif

#ifdef AOV_NORMAL
    radiance = facingNormal(pixel, slopes);
    return;
#endif

    vec3 daylight = daylightOf(light);
    vec2 tilt = visibleTilt(pixel, slopes);
    vec3 otherWaves = bodyColour * daylight + NEXT_WAVE_REFLECTANCE * light.sky;
    vec4 reflection = skyReflection(pixel, slopes, tilt, otherWaves, landRange);
    float nightGain = mix(NIGHT_GAINS.x, NIGHT_GAINS.y, light.visibility);
    reflection.rgb *= light.skyMapGain * mix(1.0, nightGain, darkness * light.keyWeight);
    vec3 below = upwelling(pixel, slopes, daylight, light);
#ifdef SHORE
#ifndef DEEP
    vec4 behind = opaqueAt(screenUv);
#ifdef WAKE
    below = mix(throughShallows(pixel, slopes, bed, light, behind, below), below, WAKE_TURBIDITY * wake.slick);
#else
    below = throughShallows(pixel, slopes, bed, light, behind, below);
#endif
    float waterPath = pathToOpaque(pixel, behind);
    foam.opacity *= smoothstep(0.0, FOAM_EDGE_PATH, waterPath);
#ifdef FOAM
    foam.opacity = mix(foam.opacity, 1.0, rimOpacity(pixel, patterns, bed, waterPath));
#endif
    // The thinnest film of water is only wet sand, so the sea has no hard edge.
    reflection *= smoothstep(0.0, WET_SAND_PATH, waterPath);
#endif
#endif
    below += BUBBLE_COLOUR * daylight * foam.bubbles;
#ifdef WAKE
    below = wakeUpwelling(wake, below, daylight);
#endif
#if defined(GLITTER) || defined(FOAM)
    vec2 grain = sparkle(pixel);
    vec3 glints = glitter(pixel, slopes, tilt, grain, sunDirection, light.unshadowedSun * square(light.visibility));
#ifdef FLASH
    glints += localGlitter(pixel, slopes, tilt, grain);
#endif
#else
    vec3 glints = vec3(0.0);
#endif
#ifdef PUNCTUAL_LIGHTS
    glints += lampGlitter(pixel, slopes, tilt, sparkle(pixel));
#endif
    vec3 foamColour = foamRadiance(pixel, patterns, foam, slopes, light) + FOAM_REFLECTION * reflection.rgb;

    vec3 water = reflection.rgb + (1.0 - reflection.a) * below + glints * square(1.0 - foam.opacity);
    vec3 transmittance = hazeTransmittance(pixel.range, pixel.height) * horizonCover(pixel);
    vec3 haze = hazeColour(pixel.ray) * min(mix(1.0, light.skyMapGain, STORM_SHADED_HAZE), 1.0);
    vec3 colour = mix(haze, mix(water, foamColour, foam.opacity), transmittance);
    radiance = vec4(pixel.submerged ? submergedRadiance(pixel, slopes, daylight) : colour, foam.opacity);
}
