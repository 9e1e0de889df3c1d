// Adds a splash's rings and foam to the layer that wake.glsl reads.
#include "ocean/patterns.glsl"
#include "ocean/pixel.glsl"

const float RING_SLOPE = 1.5; // The rings' slope at one radius from the centre, if they had not spread.
const float NOISE_TILE_RADII = 22.0;

uniform vec2 splashCentre;
// Its radius, age, strength and a random number.
uniform vec4 splash;
// The distance and the age at which it ends.
uniform vec2 splashLimits;

layout(location = 0) out vec4 waves;
layout(location = 1) out vec4 foam;

// Returns the outward slope and the compression of the waves from a hole in deep water. By stationary phase, the waves
// at a distance r have the wavenumber g t² / 4 r², whose group speed has brought them there (Lamb, Hydrodynamics, §255).
vec2 rings(float distance, float footprint, float phaseNoise) {
    float ringPhase = GRAVITY * square(splash.y) / (4.0 * distance);
    float wavenumber = ringPhase / distance;
    float relative = wavenumber * splash.x;
    float spectrum = relative * relative / (1.0 + relative * relative) * exp(-0.16 * relative);
    float slope = RING_SLOPE * splash.z * spectrum * splash.x / (splash.x + 0.55 * distance)
        * fadeOut(0.6, 2.0, wavenumber * footprint);
    return slope * vec2(sin(ringPhase + phaseNoise), 0.9 * cos(ringPhase + phaseNoise));
}

// Returns heads, wash and aerated water, at a distance in radii. The patch spreads quickly, and then clears from within.
vec3 patchFoam(float radii, vec4 noise) {
    float clock = splash.y * inversesqrt(splash.x);
    float spread = 0.9 + (0.6 + 2.0 * min(splash.z, 1.3)) * (1.0 - exp(-clock / 0.9)) + 0.1 * min(clock, 12.0);
    float outward = radii / spread + 0.45 * (noise.y - 0.5) + 0.3 * (noise.z - 0.5);
    float fresh = 1.0 / (1.0 + square(clock / 3.2));
    float rim = mix(smoothstep(0.1, 0.8, outward), 1.0, 0.35 + 0.65 * fresh);
    float heads = fresh * fadeOut(0.45, 1.0, outward) * (0.75 + 0.4 * noise.w);
    float wash = fadeOut(0.75, 1.3, outward) * rim * (0.5 + 0.6 * noise.w) / (1.0 + square(clock / 9.0));
    float aerated = fadeOut(0.3, 1.25, outward) / (1.0 + square(clock / 7.0));
    return vec3(heads, wash, aerated) * smoothstep(0.0, 0.12, clock) * smoothstep(0.0, 0.4, splash.z);
}

void main() {
    SeaPixel pixel = seaPixel(gl_FragCoord.xy / viewSize);
    vec2 position = pixel.ray.xz * pixel.range;
    // The patch moves to and fro with the waves' displacement.
    vec2 place = position + pixel.rest - warped(position) - splashCentre;
    float distance = max(length(place), 0.05 * splash.x);
    float tile = NOISE_TILE_RADII * splash.x;
    float level = max(pixel.level + log2(PATTERN_TEXELS / tile), 2.0);
    vec4 noise = textureLod(foamPattern, place / tile + splash.w * vec2(37.0, 101.0), level);

    vec2 ring = rings(distance, exp2(pixel.level), 0.9 * noise.z);
    float within = fadeOut(0.7 * splashLimits.x, splashLimits.x, distance) * fadeOut(0.4 * splashLimits.y, splashLimits.y, splash.y);
    bool wet = pixel.range > 0.0 && within > 0.0;
    waves = wet ? within * vec4(ring.x * place / distance, 0.5 * ring.y, 0.0) : vec4(0.0);
    foam = wet ? within * vec4(patchFoam(distance / splash.x, noise), 0.0) : vec4(0.0);
}
