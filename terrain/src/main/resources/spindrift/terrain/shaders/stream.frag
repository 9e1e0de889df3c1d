// Shades a stream or lake: clear water over its lit bed, with ripples and foam that follow the flow.
#include "engine/lighting.glsl"
#include "terrain/island_view.glsl"
#include "terrain/shadows.glsl"

layout(location = 0) in vec3 point;
// The velocity east and south, the fraction of white water, and the distance past the bank.
layout(location = 1) in vec4 flow;
layout(location = 2) in vec3 sheetNormal;
layout(location = 0) out vec4 radiance;

const vec3 ABSORPTION = vec3(0.66, 0.36, 0.44); // In 1/m. Fresh water carries tannin, so green goes furthest.
const vec3 BODY_COLOUR = vec3(0.008, 0.032, 0.026);
const vec3 BUBBLE_COLOUR = vec3(0.16, 0.27, 0.26);
const vec3 FOAM_ALBEDO = vec3(0.74, 0.78, 0.78);
// The albedo of the banks, which a low reflected ray is assumed to hit when it leaves the screen.
const vec3 BANK_ALBEDO = vec3(0.045, 0.06, 0.03);
const float SKY_BETWEEN_BANKS = 0.7;
const float BANK_BOUNCE = 0.094; // The fraction of sunlight that the banks bounce onto the water.
const float WET_BED = 0.6; // The factor on the bed's colour, which was lit as if dry.
const int STREAK_TAPS = 7;
const float STREAK_TAP_SECONDS = 0.032; // The taps are this far apart in the flow.
const vec2 DRIFT = vec2(0.11, 0.07); // In m/s. Ripples drift even on a lake.
// The periods of the patterns, in metres.
const float BROAD_PERIOD = 17.3, FINE_PERIOD = 4.7, STREAK_PERIOD = 3.9, DROPLET_PERIOD = 1.13, PHASE_PERIOD = 131.0;
const vec2 BREEZE_PERIODS = vec2(610.0, 370.0);
const float CALM_SLOPE = 0.008, BREEZE_SLOPE = 0.025, FLOW_SLOPE = 0.05, RAPIDS_SLOPE = 0.1; // Each one's RMS ripple slope.
const float REFRACTION_SHIFT = 0.7; // Metres on the bed, for each unit of slope and metre of depth.
const float CAUSTIC_GAIN = 0.6;
const vec2 CAUSTIC_FOOTPRINTS = vec2(0.03, 0.12); // Caustics would alias, and fade out as a pixel grows to these widths.
const float BUBBLE_OPACITY = 0.6;
const vec2 BREEZE_THRESHOLDS = vec2(0.4, 0.75); // On the breeze's noise. Higher leaves more of a lake calm.
const float BREEZE_SHEEN = 0.012, BREEZE_GRAZING = 0.3; // A breeze adds to the reflectance, and lowers Fresnel's cosine.
const float EDGE_DEPTH = 0.07, FOAM_DEPTH = 0.3, CAUSTIC_DEPTH = 0.4, BUBBLE_DEPTH = 0.5; // Each fades in over this depth.
const vec2 BANK_FADE = vec2(0.6, 1.4), MOUTH_FADE = vec2(-0.29, -0.05); // Metres past the bank, and above the sea.
const int REFLECTION_STEPS = 12;
const float MAX_GLINT = 12.0;

uniform sampler2D opaqueColour;
uniform sampler2D opaqueRanges;
// Two slopes and two foam patterns, each with a mean of a half.
uniform sampler2D ripples;
// A pattern is advected for one cycle, and then gives way to a fresh one.
uniform float cycleSeconds;
uniform float cyclePhase;

// Samples the pattern with unit variance, advected by the flow map in two overlapping cycles (Vlachos, 2010).
vec4 advected(vec2 place, float size, float phase) {
    const float CYCLE_OFFSET = 0.43; // Arbitrary, so that the two cycles show different parts of the pattern.
    vec2 travel = (flow.xy + DRIFT) * cycleSeconds;
    float first = fract(phase);
    float second = fract(phase + 0.5);
    vec2 across = dFdx(point.xz) / size;
    vec2 up = dFdy(point.xz) / size;
    float level = log2(float(textureSize(ripples, 0).x) * pow(dot(across, across) * dot(up, up) + 1e-24, 0.25));
    vec2 shares = vec2(1.0 - abs(2.0 * first - 1.0), abs(2.0 * first - 1.0));
    vec4 sum = shares.x * (textureLod(ripples, (place - travel * (first - 0.5)) / size, level) - 0.5)
        + shares.y * (textureLod(ripples, (place - travel * (second - 0.5)) / size + CYCLE_OFFSET, level) - 0.5);
    const float STORED_DEVIATIONS = 6.0; // A texel's range of 0 to 1 spans this many standard deviations.
    return STORED_DEVIATIONS * sum / length(shares);
}

// Returns fine foam, stretched along the flow, with about unit variance.
float streaks(float phase) {
    float sum = 0.0;
    for (int tap = 0; tap < STREAK_TAPS; tap++) {
        sum += advected(point.xz + flow.xy * STREAK_TAP_SECONDS * float(tap), STREAK_PERIOD, phase).z;
    }
    return sum * 1.6 / float(STREAK_TAPS); // The gain restores the variance that averaging loses.
}

ivec2 pixelAt(vec2 uv) {
    return ivec2(clamp(uv * viewSize, vec2(0.0), viewSize - 1.0));
}

// Returns the lit bed, and in alpha the ray's length through the water. With no opaque surface there, it is all 0.
vec4 bedAt(ivec2 pixel, float range) {
    float bedRange = texelFetch(opaqueRanges, pixel, 0).r;
    return bedRange > 0.0 ? vec4(texelFetch(opaqueColour, pixel, 0).rgb, bedRange - range) : vec4(0.0);
}

// Marches a screen-space reflection, and returns the first opaque surface that the ray passes behind, premultiplied.
vec4 screenSpaceReflection(vec3 position, vec3 direction) {
    const float FIRST_STEP = 0.5, STEP_GROWTH = 1.65;
    const float SCREEN_MARGIN = 0.04; // Hits fade out within this fraction of the screen from its edge.
    vec4 found = vec4(0.0);
    float reach = FIRST_STEP;
    for (int taken = 0; taken < REFLECTION_STEPS; taken++) {
        vec3 probe = position + direction * reach;
        vec2 uv = screenUvOf(probe);
        ivec2 pixel = pixelAt(uv);
        float opaqueRange = texelFetch(opaqueRanges, pixel, 0).r;
        float behind = length(probe) - opaqueRange;
        vec2 inside = 0.5 - abs(uv - 0.5);
        float passed = smoothstep(-0.15 * reach, 0.0, behind);
        float withinThickness = fadeOut(reach, 2.0 * reach + 2.0, behind);
        float hit = step(1e-3, opaqueRange) * passed * withinThickness
            * smoothstep(0.0, SCREEN_MARGIN, min(inside.x, inside.y));
        found += (1.0 - found.a) * hit * vec4(texelFetch(opaqueColour, pixel, 0).rgb, 1.0);
        reach *= STEP_GROWTH;
    }
    return found;
}

vec3 reflection(vec3 position, vec3 direction, vec3 daylight) {
    const float SKY_BLUR = 0.04;
    const vec2 BANK_SINES = vec2(0.1, 0.6); // A reflected ray clears the banks as it rises through these.
    vec3 rising = vec3(direction.x, abs(direction.y), direction.z);
    float open = smoothstep(BANK_SINES.x, BANK_SINES.y, rising.y);
    vec3 beyond = mix(BANK_ALBEDO * daylight, skyRadiance(rising, SKY_BLUR), open);
    vec4 opaque = screenSpaceReflection(position, rising);
    return opaque.rgb + (1.0 - opaque.a) * beyond;
}

// Returns the sun's glint. Ripples that are smaller than a pixel widen the lobe, so distant water does not sparkle.
vec3 glint(vec3 ray, vec3 normal, float range, vec3 sun) {
    vec3 halfway = normalize(sunDirection - ray);
    const float NEAR_VARIANCE = 0.0006, UNRESOLVED_VARIANCE = 0.02;
    float unresolved = saturate(3.0 * range * pixelAngle);
    float variance = NEAR_VARIANCE + UNRESOLVED_VARIANCE * unresolved;
    float distribution = exp((dot(halfway, normal) - 1.0) / variance) / (TAU * variance);
    vec3 light = sun * waterFresnel(dot(halfway, sunDirection)) * distribution / (4.0 * max(-dot(ray, normal), 0.1));
    return light / (1.0 + light.r / MAX_GLINT);
}

// Adds foam, which is translucent where thin and white where thick.
vec3 withFoam(vec3 water, vec3 daylight, float foamPattern, float range, float depth) {
    const float CALM_BIAS = -2.3, RAPIDS_BIAS = 1.1; // In standard deviations of the pattern.
    float white = saturate(flow.z);
    float thickness = foamPattern + mix(CALM_BIAS, RAPIDS_BIAS, white);
    float footprintBlur = 3.0 * min(range * pixelAngle, 0.3);
    float softness = 1.1 + footprintBlur;
    float hasRapids = smoothstep(0.0, 0.1, white);
    float cover = smoothstep(-softness, softness + 0.4, thickness) * hasRapids * smoothstep(0.0, FOAM_DEPTH, depth);
    float brightness = 0.85 + 0.14 * clamp(thickness, -2.0, 2.5);
    return mix(water, FOAM_ALBEDO * daylight * brightness, cover);
}

void main() {
    vec3 position = fromEye(point);
    float range = length(position);
    vec3 ray = position / range;
    // The cycles start at different times from place to place, or the whole stream would pulse.
    float phase = cyclePhase + 2.0 * textureLod(ripples, point.xz / PHASE_PERIOD, 2.0).z;
    vec4 broad = advected(point.xz, BROAD_PERIOD, phase);
    vec4 fine = advected(point.xz, FINE_PERIOD, phase + 0.25);
    float white = saturate(flow.z);
    // Patches of breeze ruffle a lake, and from afar they show as a sheen.
    float breeze = textureLod(ripples, point.xz / BREEZE_PERIODS, 0.0).x;
    float ruffled = smoothstep(BREEZE_THRESHOLDS.x, BREEZE_THRESHOLDS.y, breeze);
    float roughness = CALM_SLOPE + BREEZE_SLOPE * ruffled + FLOW_SLOPE * min(length(flow.xy), 1.0) + RAPIDS_SLOPE * white;
    vec2 slope = roughness * (0.8 * broad.xy + 0.6 * fine.xy); // The weights keep unit variance.
    vec3 normal = normalize(normalize(sheetNormal) - vec3(slope.x, 0.0, slope.y));

    vec4 straight = bedAt(ivec2(gl_FragCoord.xy), range);
    float steepness = max(abs(dot(ray, normalize(sheetNormal))), 0.05);
    float depth = max(straight.a, 0.0) * steepness;
    vec3 shift = vec3(slope.x, 0.0, slope.y) * REFRACTION_SHIFT * min(depth, 1.0);
    vec4 refracted = bedAt(pixelAt(screenUvOf(position + shift)), range);
    vec4 bed = refracted.a > 0.0 ? refracted : straight;

    float landShadow = sunVisibilityAt(point, vec3(0.0, 1.0, 0.0), range);
    Light light = evaluateLights(solidReceiver(position, point.y, normal, SKY_BETWEEN_BANKS, landShadow));
    // In shadow, the banks hide much of the sky's blue, and bounce some sunlight.
    const float SKY_GAIN = 0.8, SKY_DESATURATION = 0.6;
    vec3 surroundings = SKY_GAIN * mix(light.sky, vec3(luminance(light.sky)), SKY_DESATURATION)
        + BANK_BOUNCE * (light.openDaylight - light.sky);
    vec3 daylight = light.sun * saturate(dot(sunDirection, normalize(sheetNormal))) / PI + surroundings + light.local;
    // Light goes down to the bed, and comes back along a refracted ray that is steeper than the eye's. By Snell's
    // law, that ray's squared cosine is 0.44 + 0.56 cos², since 0.56 is 1 over water's index squared.
    vec3 transmittance = exp(-ABSORPTION * depth * (1.0 + inversesqrt(0.44 + 0.56 * square(steepness))));
    float caustic = square(saturate(1.0 - abs(0.8 * broad.w + 0.6 * fine.w))) - 0.27; // Ridged noise, less its mean.
    float focus = 1.0 + CAUSTIC_GAIN * caustic * light.visibility * smoothstep(0.0, CAUSTIC_DEPTH, depth)
        * fadeOut(CAUSTIC_FOOTPRINTS.x, CAUSTIC_FOOTPRINTS.y, range * pixelAngle);
    vec3 below = mix(BODY_COLOUR * daylight, WET_BED * bed.rgb * focus, transmittance);
    below = mix(below, BUBBLE_COLOUR * daylight, BUBBLE_OPACITY * white * smoothstep(0.0, BUBBLE_DEPTH, depth));

    vec3 colour = mix(below, reflection(position, reflect(ray, normal), daylight),
        waterFresnel(-dot(ray, normal) * (1.0 - BREEZE_GRAZING * ruffled)) + BREEZE_SHEEN * ruffled);
    colour += glint(ray, normal, range, light.unshadowedSun * square(light.visibility));

    // Height shifts the look-up, so that the pattern does not smear down a waterfall.
    float droplets = advected(point.xz + 0.3 * point.y, DROPLET_PERIOD, phase).z;
    float foamPattern = 0.55 * broad.z + 0.2 * fine.w + 0.7 * streaks(phase) + 0.4 * droplets; // About unit variance.
    colour = withFoam(colour, daylight, foamPattern, range, depth);

    // The water fades out at its banks, and gives way to the sea at its mouth.
    float opacity = smoothstep(0.0, EDGE_DEPTH, depth) * fadeOut(BANK_FADE.x, BANK_FADE.y, flow.w)
        * smoothstep(MOUTH_FADE.x, MOUTH_FADE.y, point.y) * islandFade;
    if (opacity <= 0.0) {
        discard;
    }
    radiance = vec4(colour, 1.0) * opacity;
}
