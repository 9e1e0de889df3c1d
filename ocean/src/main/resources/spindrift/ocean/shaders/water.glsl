// Shades foam-free water: the reflected sky, sun glitter, and upwelling light.
#include "engine/lighting.glsl"
#include "ocean/medium.glsl"
#include "ocean/slopes.glsl"

// Glints are softly limited to this, which keeps their hue and bounds their bloom.
const float MAX_GLINT = 40.0;
// Against a dark sea, single glints would look like noise, so they merge into a sheen.
const float NIGHT_SMOOTHING = 0.55, NIGHT_ROUGHENING = 1.0;

uniform sampler2D reflectionColour;
uniform sampler2D reflectionDepths;
uniform vec4 glitterOffset;
uniform float finestVariance;
uniform float glitterSmoothness;
uniform float steepDimming;
uniform float lowReflection;
uniform vec3 bodyColour;
uniform vec3 crestColour;

// Returns the mean slope of the visible facets relative to the ray (x), and its excess over the mean of all facets (y).
// Facets that face away are hidden, which is why a far sea is darker than the sky just above it.
vec2 visibleTilt(SeaPixel pixel, Slopes slopes) {
    const float SPREAD_PER_VARIANCE = 5.5; // Higher tilts the visible facets further towards the eye.
    float tilt = -pixel.ray.y / max(length(pixel.ray.xz), 1e-3) + dot(slopes.mean, pixel.ahead);
    float spread = SPREAD_PER_VARIANCE * (slopes.variance + finestVariance);
    float excess = 0.5 * spread / (sqrt(square(tilt) + spread) + abs(tilt)) + max(-tilt, 0.0);
    return vec2(tilt + excess, excess);
}

// Returns the land along a reflected ray, premultiplied. The planar reflection is for a flat sea, so a tilted facet
// offsets its look-up by as much as its ray deviates within `landRange`.
vec4 reflectedLand(SeaPixel pixel, vec3 reflected, float landRange) {
    // At their full tilt, single facets would reflect the bright beach as a sparkle.
    const float TILT_SCALE = 0.55;
    const float SCREEN_MARGIN = 0.25; // The reflection fades out over this fraction of the screen, past its edge.
    vec3 onwards = mix(pixel.ray, vec3(reflected.x, -max(reflected.y, 0.0), reflected.z), TILT_SCALE);
    vec2 uv = screenUvOf(pixel.ray * pixel.range + onwards * landRange);
#if defined(ACTOR_SHADOWS) || defined(NIGHT)
    // Water cannot reflect anything that is nearer to the eye than itself, though its offset look-up may land on one.
    vec4 depths = textureGather(reflectionDepths, uv);
    float nearest = max(max(depths.x, depths.y), max(depths.z, depths.w));
    const vec2 DEPTH_RATIOS = vec2(1.05, 1.3); // It fades out between these ratios of the water's distance to its own.
    float beyond = fadeOut(DEPTH_RATIOS.x, DEPTH_RATIOS.y, nearest * pixel.range * dot(pixel.ray, viewForward) / NEAR);
#ifndef ACTOR_SHADOWS
    beyond = mix(1.0, beyond, darkness); // By day the error hardly shows, and is not worth the look-up.
#endif
    return textureLod(reflectionColour, uv, 0.0) * onScreen(uv, SCREEN_MARGIN) * beyond;
#else
    return textureLod(reflectionColour, uv, 0.0) * onScreen(uv, SCREEN_MARGIN);
#endif
}

// Returns the reflected sky and land, and in alpha the reflectance.
vec4 skyReflection(SeaPixel pixel, Slopes slopes, vec2 tilt, vec3 otherWaves, float landRange) {
    const float TAP_DEVIATIONS = 0.9, MAX_TAP_TILT = 0.55; // Each tap's offset in slope: by roughness, or by the tilt.
    const float BLOCKED_SINE = -0.25, CLEAR_SINE = 0.06, CLEAR_PER_SLOPE = 1.1; // Waves block rays below these.
    const float POLARISED_COSINE = 0.45; // `steepDimming` applies fully to rays steeper than this.
    float roughness = sqrt(slopes.variance + finestVariance);
    float spacing = min(TAP_DEVIATIONS * roughness, MAX_TAP_TILT * tilt.x);
    float waveSlope = sqrt(slopeVariances.x + slopeVariances.y);
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 2; tap++) {
        vec3 normal = normalOf(slopes.mean + pixel.ahead * (tilt.y + float(2 * tap - 1) * spacing));
        float facing = saturate(-dot(normal, pixel.ray));
        vec3 reflected = pixel.ray + 2.0 * facing * normal;
        // A low ray often hits the next wave, and a polarising filter darkens the steep ones.
        float open = mix(lowReflection, 1.0,
            smoothstep(BLOCKED_SINE, CLEAR_SINE + CLEAR_PER_SLOPE * waveSlope, reflected.y));
        vec3 sky = skyRadiance(vec3(reflected.x, abs(reflected.y), reflected.z), roughness);
#ifdef SHORE
        vec4 land = reflectedLand(pixel, reflected, landRange);
        sky = sky * (1.0 - land.a) + land.rgb;
#endif
        float share = waterFresnel(facing) * (1.0 - steepDimming * smoothstep(0.0, POLARISED_COSINE, facing));
        sum += 0.5 * share * vec4(mix(otherWaves, sky, open), 1.0);
    }
    return sum;
}

vec2 sparkleOctave(vec2 position, float scale) {
    return atlasLod(ripples, fract(glitterOffset.xy * scale) + (glitterOffset.zw + position) * scale, 0.0).xy;
}

// Returns random slopes of unit variance at about the pixel's size. They represent the unresolved facets, so glitter
// stays grainy at any range, where a smooth lobe would be a white sheet.
vec2 sparkle(SeaPixel pixel) {
    const float TEXEL_FOOTPRINTS = 0.4; // The size of the noise's texel. Larger makes the glitter coarser.
    float level = log2(TEXEL_FOOTPRINTS * sqrt(pixel.narrow * pixel.wide));
    float octave = floor(level);
    vec2 position = complexProduct(pixel.rest, downwind * vec2(1.0, -1.0));
    float scale = exp2(-octave) / CASCADE_TEXELS;
    vec2 slope = sparkleOctave(position, scale) * sqrt(1.0 - (level - octave))
        + sparkleOctave(position, 0.5 * scale) * sqrt(level - octave);
    return complexProduct(slope, downwind);
}

// Smith's masking term for Gaussian slopes, in the rational fit of Walter et al. (2007).
float masking(float sine, float deviation) {
    float a = max(sine, 1e-3) / (sqrt(max(1.0 - square(sine), 1e-4)) * deviation * sqrt(2.0));
    return a < 1.6 ? (1.0 - 1.259 * a + 0.396 * a * a) / (3.535 * a + 2.181 * a * a) : 0.0;
}

// Returns a light's specular glitter, from the fraction of facets that reflect it into the eye (Cox and Munk, 1954).
vec3 glitter(SeaPixel pixel, Slopes slopes, vec2 tilt, vec2 grain, vec3 direction, vec3 irradiance) {
    vec3 halfway = normalize(direction - pixel.ray);
    float upright = max(halfway.y, 0.02);
    float smoothness = mix(glitterSmoothness, 1.0, NIGHT_SMOOTHING * darkness);
    vec2 slopeError = -halfway.xz / upright - slopes.mean - grain * sqrt(2.0 * slopes.variance * (1.0 - smoothness));
    float variance = slopes.variance * smoothness + finestVariance * (1.0 + NIGHT_ROUGHENING * darkness);
    float distribution = exp(-0.5 * dot(slopeError, slopeError) / variance) / (TAU * variance);
    // Facets that face away from the light are dark, and other waves shadow the troughs.
    float trough = saturate(0.7 - 2.0 * pixel.height / significantHeight);
    const vec2 TERMINATOR_COSINES = vec2(-0.02, 0.06);
    float incidence = dot(normalOf(slopes.mean), direction) + sqrt(slopes.variance);
    float lit = smoothstep(TERMINATOR_COSINES.x, TERMINATOR_COSINES.y, incidence)
        / (1.0 + trough * masking(direction.y, sqrt(0.5 * dot(slopeVariances, vec3(1.0)))));
    float facing = max(tilt.x * max(length(pixel.ray.xz), 1e-3), 0.02);
    vec3 glint = irradiance * lit * waterFresnel(dot(direction, halfway)) * distribution
        / (4.0 * facing * square(square(upright)));
    return glint / (1.0 + glint.r / MAX_GLINT);
}

// Returns the glitter of the bolts.
vec3 localGlitter(SeaPixel pixel, Slopes slopes, vec2 tilt, vec2 grain) {
    vec3 position = pixel.ray * pixel.range;
    float rise = tilt.x + tilt.y + dot(slopes.mean, pixel.ahead);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < localLightCount(); i++) {
        LightSample source = sampleLocalLight(i, position, rise);
        sum += glitter(pixel, slopes, tilt, grain, source.direction, source.irradiance);
    }
    return sum;
}

// Returns 1 when looking towards the sun's bearing, and 0 away from it.
float backlight(SeaPixel pixel) {
    return square(0.5 + 0.5 * dot(pixel.ahead, normalize(sunDirection.xz + 1e-6)));
}

// Shades the underside of a crest that has folded over: dim water that brightens upwards, and the sky through steep
// facets.
vec3 submergedRadiance(SeaPixel pixel, Slopes slopes, vec3 daylight) {
    const vec3 WINDOW_COLOUR = vec3(0.1, 0.25, 0.28);
    const vec2 WINDOW_COSINES = vec2(0.3, 0.8); // The sky shows as a ray's cosine to the normal rises through these.
    const float WINDOW_EXTINCTION = 0.2; // In 1/m.
    const float UPWARD_GAIN = 1.5;
    float window = smoothstep(WINDOW_COSINES.x, WINDOW_COSINES.y, dot(pixel.ray, normalOf(slopes.mean)))
        * exp(-WINDOW_EXTINCTION * pixel.range);
    return daylight * ((bodyColour + crestColour) * exp(UPWARD_GAIN * pixel.ray.y) + WINDOW_COLOUR * window);
}

// Returns the light scattered up from within the water. Thin, high crests that face the eye transmit the most.
vec3 upwelling(SeaPixel pixel, Slopes slopes, vec3 daylight, Light light) {
    const vec3 CREST_WEIGHTS = vec3(1.3, 0.9, 0.0); // How much each cascade's compression counts as a crest.
    const float FULL_SEA_HEIGHT = 2.0; // Below this significant height, crests transmit less.
    const float SUN_TRANSMISSION = 0.26, SKY_TRANSMISSION = 0.7;
    float height = pixel.height / significantHeight;
    float facing = saturate(0.25 + 2.0 * dot(slopes.waves, pixel.ahead));
    float crest = saturate(0.15 + 0.9 * height + dot(slopes.compression, CREST_WEIGHTS));
    float seaScale = min(significantHeight / FULL_SEA_HEIGHT, 1.0);
    float facingGain = 0.75 + 0.7 * facing;
    float heightGain = 0.85 + 0.6 * clamp(height, -0.7, 0.7) * seaScale;
    vec3 body = bodyColour * daylight * facingGain * heightGain;
    return body + crestColour * square(crest) * facing * seaScale
        * (SUN_TRANSMISSION * backlight(pixel) * light.sun + SKY_TRANSMISSION * light.sky);
}
