// Shades a stream or lake: clear water over its lit bed, with ripples and foam that follow the flow.
#include "engine/lighting.glsl"
#include "terrain/island_view.glsl"
#include "terrain/shadows.glsl"

layout(location = 0) in vec3 point;
// The velocity east and south, the fraction of white water, and the distance past the bank.
layout(location = 1) in vec4 flow;
layout(location = 2) in vec3 sheetNormal;
layout(location = 0) out vec4 radiance;

// In 1/m. Fresh water carries tannin, so green goes furthest.
const vec3 ABSORPTION = vec3(0.66, 0.36, 0.44);
const vec3 BODY_COLOUR = vec3(0.008, 0.032, 0.026);
const vec3 BUBBLE_COLOUR = vec3(0.16, 0.27, 0.26);
const vec3 FOAM_ALBEDO = vec3(0.74, 0.78, 0.78);
// The albedo of the banks, which a low reflected ray is assumed to hit when it leaves the screen.
const vec3 BANK_ALBEDO = vec3(0.045, 0.06, 0.03);
const float SKY_BETWEEN_BANKS = 0.7;
const float BANK_BOUNCE = 0.094;
const float WET_BED = 0.6;
const int STREAK_TAPS = 7;
// Ripples drift even on a lake.
const vec2 DRIFT = vec2(0.11, 0.07);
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
    vec2 travel = (flow.xy + DRIFT) * cycleSeconds;
    float first = fract(phase);
    float second = fract(phase + 0.5);
    vec2 across = dFdx(point.xz) / size;
    vec2 up = dFdy(point.xz) / size;
    float level = log2(float(textureSize(ripples, 0).x) * pow(dot(across, across) * dot(up, up) + 1e-24, 0.25));
    vec2 shares = vec2(1.0 - abs(2.0 * first - 1.0), abs(2.0 * first - 1.0));
    vec4 sum = shares.x * (textureLod(ripples, (place - travel * (first - 0.5)) / size, level) - 0.5)
        + shares.y * (textureLod(ripples, (place - travel * (second - 0.5)) / size + 0.43, level) - 0.5);
    return 6.0 * sum / length(shares);
}

// Returns fine foam, stretched along the flow, with about unit variance.
float streaks(float phase) {
    float sum = 0.0;
    for (int tap = 0; tap < STREAK_TAPS; tap++) {
        sum += advected(point.xz + flow.xy * 0.032 * float(tap), 3.9, phase).z;
    }
    return sum * 1.6 / float(STREAK_TAPS);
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
    vec4 found = vec4(0.0);
    float reach = 0.5;
    for (int taken = 0; taken < REFLECTION_STEPS; taken++) {
        vec3 probe = position + direction * reach;
        vec2 uv = screenUvOf(probe);
        ivec2 pixel = pixelAt(uv);
        float opaqueRange = texelFetch(opaqueRanges, pixel, 0).r;
        float behind = length(probe) - opaqueRange;
        vec2 inside = 0.5 - abs(uv - 0.5);
        float hit = step(1e-3, opaqueRange) * smoothstep(-0.15 * reach, 0.0, behind) * fadeOut(reach, 2.0 * reach + 2.0, behind)
            * smoothstep(0.0, 0.04, min(inside.x, inside.y));
        found += (1.0 - found.a) * hit * vec4(texelFetch(opaqueColour, pixel, 0).rgb, 1.0);
        reach *= 1.65;
    }
    return found;
}

vec3 reflection(vec3 position, vec3 direction, vec3 daylight) {
    vec3 rising = vec3(direction.x, abs(direction.y), direction.z);
    vec3 beyond = mix(BANK_ALBEDO * daylight, skyRadiance(rising, 0.04), smoothstep(0.1, 0.6, rising.y));
    vec4 opaque = screenSpaceReflection(position, rising);
    return opaque.rgb + (1.0 - opaque.a) * beyond;
}

// Returns the sun's glint. Ripples that are smaller than a pixel widen the lobe, so distant water does not sparkle.
vec3 glint(vec3 ray, vec3 normal, float range, vec3 sun) {
    vec3 halfway = normalize(sunDirection - ray);
    float variance = 0.0006 + 0.02 * saturate(3.0 * range * pixelAngle);
    float distribution = exp((dot(halfway, normal) - 1.0) / variance) / (TAU * variance);
    vec3 light = sun * waterFresnel(dot(halfway, sunDirection)) * distribution / (4.0 * max(-dot(ray, normal), 0.1));
    return light / (1.0 + light.r / MAX_GLINT);
}

// Adds foam, which is translucent where thin and white where thick.
vec3 withFoam(vec3 water, vec3 daylight, float foamPattern, float range, float depth) {
    float white = saturate(flow.z);
    float thickness = foamPattern + mix(-2.3, 1.1, white);
    float softness = 1.1 + 3.0 * min(range * pixelAngle, 0.3);
    float cover = smoothstep(-softness, softness + 0.4, thickness) * smoothstep(0.0, 0.1, white) * smoothstep(0.0, 0.3, depth);
    return mix(water, FOAM_ALBEDO * daylight * (0.85 + 0.14 * clamp(thickness, -2.0, 2.5)), cover);
}

void main() {
    vec3 position = fromEye(point);
    float range = length(position);
    vec3 ray = position / range;
    // The cycles start at different times from place to place, or the whole stream would pulse.
    float phase = cyclePhase + 2.0 * textureLod(ripples, point.xz / 131.0, 2.0).z;
    vec4 broad = advected(point.xz, 17.3, phase);
    vec4 fine = advected(point.xz, 4.7, phase + 0.25);
    float white = saturate(flow.z);
    // Patches of breeze ruffle a lake, and from afar they show as a sheen.
    float ruffled = smoothstep(0.4, 0.75, textureLod(ripples, point.xz / vec2(610.0, 370.0), 0.0).x);
    float roughness = 0.008 + 0.025 * ruffled + 0.05 * min(length(flow.xy), 1.0) + 0.1 * white;
    vec2 slope = roughness * (0.8 * broad.xy + 0.6 * fine.xy);
    vec3 normal = normalize(normalize(sheetNormal) - vec3(slope.x, 0.0, slope.y));

    vec4 straight = bedAt(ivec2(gl_FragCoord.xy), range);
    float steepness = max(abs(dot(ray, normalize(sheetNormal))), 0.05);
    float depth = max(straight.a, 0.0) * steepness;
    vec4 refracted = bedAt(pixelAt(screenUvOf(position + vec3(slope.x, 0.0, slope.y) * 0.7 * min(depth, 1.0))), range);
    vec4 bed = refracted.a > 0.0 ? refracted : straight;

    float landShadow = sunVisibilityAt(point, vec3(0.0, 1.0, 0.0), range);
    Light light = evaluateLights(solidReceiver(position, point.y, normal, SKY_BETWEEN_BANKS, landShadow));
    // In shadow, the banks hide much of the sky's blue, and bounce some sunlight.
    vec3 surroundings = 0.8 * mix(light.sky, vec3(luminance(light.sky)), 0.6)
        + BANK_BOUNCE * (light.openDaylight - light.sky);
    vec3 daylight = light.sun * saturate(dot(sunDirection, normalize(sheetNormal))) / PI + surroundings + light.local;
    // Light goes down to the bed, and comes back along a refracted ray that is steeper than the eye's.
    vec3 transmittance = exp(-ABSORPTION * depth * (1.0 + inversesqrt(0.44 + 0.56 * square(steepness))));
    float caustic = square(saturate(1.0 - abs(0.8 * broad.w + 0.6 * fine.w))) - 0.27;
    float focus = 1.0 + 0.6 * caustic * light.visibility * smoothstep(0.0, 0.4, depth)
        * fadeOut(0.03, 0.12, range * pixelAngle);
    vec3 below = mix(BODY_COLOUR * daylight, WET_BED * bed.rgb * focus, transmittance);
    below = mix(below, BUBBLE_COLOUR * daylight, 0.6 * white * smoothstep(0.0, 0.5, depth));

    vec3 colour = mix(below, reflection(position, reflect(ray, normal), daylight),
        waterFresnel(-dot(ray, normal) * (1.0 - 0.3 * ruffled)) + 0.012 * ruffled);
    colour += glint(ray, normal, range, light.unshadowedSun * square(light.visibility));

    float droplets = advected(point.xz + 0.3 * point.y, 1.13, phase).z;
    colour = withFoam(colour, daylight, 0.55 * broad.z + 0.2 * fine.w + 0.7 * streaks(phase) + 0.4 * droplets, range, depth);

    // The water fades out at its banks, and gives way to the sea at its mouth.
    float opacity = smoothstep(0.0, 0.07, depth) * fadeOut(0.6, 1.4, flow.w) * smoothstep(-0.29, -0.05, point.y) * islandFade;
    if (opacity <= 0.0) {
        discard;
    }
    radiance = vec4(colour, 1.0) * opacity;
}
