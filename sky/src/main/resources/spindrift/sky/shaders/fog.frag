// Ray-marches fog banks with billowing tops, gold where a low sun reaches them and blue in their hollows.
// variants: SKY_MAP
#include "engine/lighting.glsl"
#include "sky/fog_top.glsl"
#include "sky/volume_march.glsl"

const int STEPS = 56;
const float TOP = 2.8; // The top of the fog layer, in multiples of fogHeight.
const float MAX_MARCH = 14000.0;
const float EVEN_RANGE = 110.0; // From inside the fog, steps are even out to about this range, and then lengthen.
const float SHADOW_STEP = 38.0; // The distance towards the sun at which a billow's shadow is sampled.
const float BILLOW_SHADOW_GAIN = 3.4;
const vec2 BILLOW_PENUMBRA = vec2(-5.0, 6.0); // That shadow closes over these depths below the billow's top.
const float SUN_SINE_BIAS = 0.12; // Limits the path of a level sun through the fog.
const float WISP_HEIGHT_PERIOD = 130.0;
const vec2 WISP_FADE_STEPS = vec2(20.0, 110.0); // Wisps would alias, and fade out over these lengths of step.
const float WISP_HEIGHT_CONTRAST = 0.2, WISP_DENSITY_CONTRAST = 0.3; // As natural logarithms.
const float EDGE_BLUR_STEP = 350.0; // A step this long sees a bank's edge twice as wide.
const float BILLOW_FILTER = 0.45; // The width of the billows' filter, in steps.
const float MIN_STEP_PIXELS = 4.0; // A step is filtered as if it were at least this many pixels long.
const float BILLOW_EDGE_NOISE = 0.3, WISP_EDGE_NOISE = 0.25; // How far each moves a bank's edge, in edge widths.
const vec2 BANK_EXCESS = vec2(-0.2, 1.3); // Mist turns into a bank between these, in edge widths.
const float TOP_FADE = 0.65; // From this fraction of the layer's height, the fog fades to nothing at its top.
const float WISP_SHADOW_NOISE = 2.5; // How far wisps move a billow's shadow, in metres.
const float MAX_DESATURATION = 0.7; // The sky's light is greyed by this much
const vec2 DESATURATION_SINES = vec2(0.12, 0.5); // as the sun rises through these.
const vec3 NIGHT_SKY_SHARE = vec3(0.12, 0.15, 0.17); // Night's light is raised for dark land, and fog is white.
const float NIGHT_KEY_SHARE = 0.72, NIGHT_HORIZON_GAIN = 0.13;
const vec3 NIGHT_GREY = vec3(1.0, 0.95, 1.3); // The afterglow is mixed with this, or fog would look like dust.
const float NIGHT_GREYING = 0.4;
const vec2 SKY_VISIBILITY = vec2(0.68, 0.32), NIGHT_SKY_VISIBILITY = vec2(0.25, 0.9); // The least, and what a top adds.
const float SIDE_TURN = 0.8; // At night, shadows turn this far from a key light behind the eye to the side lights.
const float SKY_GAIN = 1.55, HORIZON_GAIN = 0.08;
const vec2 SINGLE_ANISOTROPY = vec2(0.55, 0.88), MULTIPLE_ANISOTROPY = vec2(0.5, 0.85);
const float MULTIPLE_EXTINCTION = 0.22; // Multiply scattered sunlight is dimmed by this share of the optical depth.

// Returns the ranges between which a ray is in the fog layer.
vec2 rangesInLayer(vec3 ray) {
    float toTop = (TOP * fogHeight - marchEyeHeight()) / climbOf(ray);
    bool inside = marchEyeHeight() < TOP * fogHeight;
    float enter = inside ? 0.0 : ray.y < 0.0 ? toTop : MAX_LAYER_RANGE;
    float leave = min(inside && ray.y >= 0.0 ? toTop : seaRange(ray), enter + MAX_MARCH);
    return vec2(min(enter, leave), leave);
}

float billowHeight(vec4 billows) {
    const float SOFT_CONTRAST = 0.2, CELLULAR_CONTRAST = 0.27;
    return exp(SOFT_CONTRAST * billows.x + CELLULAR_CONTRAST * billows.w);
}

// Returns the density by height. A bank keeps its density and then ends, which gives it a top. Its integral equals that
// of the mist's exponential.
float profile(float rise, float bank) {
    const float EQUAL_INTEGRAL = 0.675; // The fourth power of Gamma(5/4).
    return mix(exp(-rise), exp(-EQUAL_INTEGRAL * square(square(rise))), bank);
}

FogPoint fogAt(vec3 position, float height, vec3 towardsLight, float stepLength) {
    vec4 billows = billowsAt(position.xz, 1.0, BILLOW_FILTER * stepLength);
    vec4 beyond = billowsAt(position.xz + sunDirection.xz * SHADOW_STEP, 1.0, BILLOW_FILTER * stepLength);
    vec4 wisps = volumeNoise(vec3(tiled(wispTiling, position.xz), height / WISP_HEIGHT_PERIOD - wispScroll).xzy)
        * fadeOut(WISP_FADE_STEPS.x, WISP_FADE_STEPS.y, stepLength);

    // A long step would cut a bank's edge into slices, so it samples that edge blurred.
    float raggedEdge = fogExcess(position.xz) + BILLOW_EDGE_NOISE * billows.y + WISP_EDGE_NOISE * wisps.y - 0.5;
    float excess = 0.5 + raggedEdge / (1.0 + stepLength / EDGE_BLUR_STEP);
    float bank = smoothstep(BANK_EXCESS.x, BANK_EXCESS.y, excess);
    float meanHeight = fogHeight * mix(0.5, 1.0, bank) * exp(WISP_HEIGHT_CONTRAST * wisps.x);
    float localHeight = meanHeight * billowHeight(billows);
    float atSea = fogAtSea(excess);

    FogPoint fog;
    fog.density = atSea * profile(height / localHeight, bank) * exp(WISP_DENSITY_CONTRAST * wisps.y)
        * fadeOut(TOP_FADE, 1.0, height / (TOP * fogHeight));
    fog.overhead = atSea * max(localHeight - height, 0.0);
    float belowTop = meanHeight * billowHeight(beyond) - height - SHADOW_STEP * sunDirection.y - WISP_SHADOW_NOISE * wisps.w;
    fog.sunward = atSea * (SHADOW_STEP * smoothstep(BILLOW_PENUMBRA.x, BILLOW_PENUMBRA.y, belowTop) * BILLOW_SHADOW_GAIN
        + max(belowTop, 0.0) / (max(sunDirection.y, 0.0) + SUN_SINE_BIAS));
#ifdef NIGHT
#ifndef SKY_MAP
    const vec2 EYE_RISES = vec2(1.1, 1.8); // The top firms up as the eye rises through these multiples of fogHeight.
    const float EDGE_HEIGHT = 0.3, MIST_HEIGHT = 0.5; // In the same unit.
    FogPoint top = fogTopAt(vec3(position.x, height, position.z), fogHeight * mix(EDGE_HEIGHT, 1.0, bank), towardsLight,
        BILLOW_FILTER * stepLength);
    float firm = darkness * smoothstep(EYE_RISES.x, EYE_RISES.y, eyeHeight / fogHeight);
    fog.density = mix(fog.density, atSea * mix(exp(-height / (MIST_HEIGHT * fogHeight)), top.density, bank), firm);
    fog.overhead = mix(fog.overhead, top.overhead, firm * bank);
    fog.sunward = mix(fog.sunward, top.sunward, firm * bank);
#endif
#endif
    return fog;
}

Receiver fogReceiver(vec3 position, float height) {
    const float LOCAL_GAIN = 0.25;
    Receiver receiver = mediumReceiver(position, height, LOCAL_GAIN);
    receiver.rimGain = 2.0;
    receiver.underFog = false;
    receiver.boltFalloff = vec2(1500.0, 6000.0);
    return receiver;
}

void main() {
    vec3 ray = rayAt(screenUv);
    vec2 ranges = rangesInLayer(ray);
    float even = EVEN_RANGE + 2.0 * ranges.x;
    float growth = pow(1.0 + (ranges.y - ranges.x) / even, 1.0 / float(STEPS));
    float cosine = dot(ray, sunDirection);
    vec3 sky = evaluateLights(daylightReceiver(vec3(0.0), eyeHeight)).unshadowedSky;
    // Fog is white, and scatters the horizon's glow forwards.
    float desaturation = MAX_DESATURATION * smoothstep(DESATURATION_SINES.x, DESATURATION_SINES.y, sunDirection.y);
    float glowRise = sqrt(square(ray.y - 0.05) + 0.04); // A smooth absolute value, which stays at 0.2 or more.
    vec3 aboveHorizon = normalize(vec3(ray.x, glowRise, ray.z));
    vec3 greyedSky = mix(sky, vec3(luminance(sky)), desaturation * (1.0 - darkness));
    vec3 fromSky = SKY_GAIN * mix(vec3(1.0), NIGHT_SKY_SHARE, darkness) * greyedSky
        + mix(HORIZON_GAIN, NIGHT_HORIZON_GAIN, darkness) * hazeColour(aboveHorizon);
    // Each phase function is an isotropic term, a broad forward lobe and a narrow one.
    float singleScatter = (1.5 + 0.35 * phase(cosine, SINGLE_ANISOTROPY.x)
        + 0.05 * phase(cosine, SINGLE_ANISOTROPY.y)) / (4.0 * PI);
    float highSunFill = 0.5 * max(sunDirection.y, 0.0);
    float multipleScatter = (0.3 + 0.12 * phase(cosine, MULTIPLE_ANISOTROPY.x)
        + 0.02 * phase(cosine, MULTIPLE_ANISOTROPY.y) + highSunFill) / (4.0 * PI);

    float turn = SIDE_TURN * darkness * frontLighting(ray, sunDirection);
    vec3 towardsLight = normalize(mix(sunDirection, sideDirection(ray), turn));
    vec2 skyTerms = mix(SKY_VISIBILITY, NIGHT_SKY_VISIBILITY, darkness);
    float multipleExtinction = MULTIPLE_EXTINCTION * (1.0 + darkness);

    March march = EMPTY_MARCH;
    float reach = 1.0;
    // Neighbouring rays sample each step at one of four offsets, or the steps would show as bands.
    float jitter = 0.125 + 0.25 * float((2 * int(gl_FragCoord.x) + 3 * (int(gl_FragCoord.y) & 1)) & 3);
    for (int i = 0; i < STEPS; i++) {
        float from = ranges.x + even * (reach - 1.0);
        reach *= growth;
        float to = ranges.x + even * (reach - 1.0);
        vec3 position = ray * mix(from, to, jitter);
        float height = max(marchEyeHeight() + position.y + earthDrop(position.xz), 0.0);
        float stepLength = max((to - from) * length(ray.xz), from * pixelAngle * MIN_STEP_PIXELS) + 1.0;
        FogPoint fog = fogAt(position, height, towardsLight, stepLength);
        Light light = evaluateLights(fogReceiver(position, height));
        float skyVisibility = skyTerms.x + skyTerms.y * exp(-3.0 * fog.overhead);
        vec3 radiance = fromSky * light.skyTransmittance * skyVisibility
            + mix(light.sun, NIGHT_KEY_SHARE * mix(light.sun, luminance(light.sun) * NIGHT_GREY, NIGHT_GREYING), darkness)
                * (singleScatter * exp(-fog.sunward) + multipleScatter * exp(-multipleExtinction * fog.sunward));
        addSegment(march, radiance + light.local, fog.density * (to - from), from, to);
    }
    writeLayer(march, ranges.y, fromSky);
    layerLight.rgb = applyHaze(layerLight.rgb, ray, layerRanges.y * RANGE_UNIT, fogHeight);
}
