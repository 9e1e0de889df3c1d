// Ray-marches fog banks with billowing tops, gold where a low sun reaches them and blue in their hollows.
// variants: SKY_MAP
#include "engine/lighting.glsl"
#include "sky/fog.glsl"
#include "sky/noise.glsl"
#include "sky/volume_march.glsl"

const int STEPS = 56;
// The top of the fog layer, in multiples of fogHeight.
const float TOP = 2.8;
const float MAX_MARCH = 14000.0;
// From inside the fog, steps are even out to about this range, and then lengthen.
const float EVEN_RANGE = 110.0;
// The distance towards the sun at which a billow's shadow is sampled.
const float SHADOW_STEP = 38.0;
const float BILLOW_TEXELS = 512.0;

uniform mat3x2 billowTiling;
uniform mat3x2 wispTiling;
uniform float wispScroll;

struct FogPoint {
    // Extinction per metre.
    float density;
    // Optical depths straight up, and towards the sun.
    float overhead;
    float sunward;
};

// Returns the ranges between which a ray is in the fog layer.
vec2 rangesInLayer(vec3 ray) {
    float toTop = (TOP * fogHeight - marchEyeHeight()) / climbOf(ray);
    bool inside = marchEyeHeight() < TOP * fogHeight;
    float enter = inside ? 0.0 : ray.y < 0.0 ? toTop : MAX_LAYER_RANGE;
    float leave = min(inside && ray.y >= 0.0 ? toTop : seaRange(ray), enter + MAX_MARCH);
    return vec2(min(enter, leave), leave);
}

float billowHeight(vec4 billows) {
    return exp(0.2 * billows.x + 0.27 * billows.w);
}

// Returns the density by height. A bank keeps its density and then ends, which gives it a top. Its integral equals that
// of the mist's exponential.
float profile(float rise, float bank) {
    return mix(exp(-rise), exp(-0.675 * square(square(rise))), bank);
}

FogPoint fogAt(vec3 position, float height, float stepLength) {
    vec2 uv = tiled(billowTiling, position.xz);
    float level = max(log2(0.45 * stepLength * length(billowTiling[0]) * BILLOW_TEXELS), 1.0);
    vec4 billows = flatNoise(uv, level);
    vec4 beyond = flatNoise(uv + mat2(billowTiling) * sunDirection.xz * SHADOW_STEP, level);
    vec4 wisps = volumeNoise(vec3(tiled(wispTiling, position.xz), height / 130.0 - wispScroll).xzy)
        * fadeOut(20.0, 110.0, stepLength);

    // A long step would cut a bank's edge into slices, so it samples that edge blurred.
    float excess = 0.5 + (fogExcess(position.xz) + 0.3 * billows.y + 0.25 * wisps.y - 0.5) / (1.0 + stepLength / 350.0);
    float bank = smoothstep(-0.2, 1.3, excess);
    float meanHeight = fogHeight * mix(0.5, 1.0, bank) * exp(0.2 * wisps.x);
    float localHeight = meanHeight * billowHeight(billows);
    float atSea = fogAtSea(excess);

    FogPoint fog;
    fog.density = atSea * profile(height / localHeight, bank) * exp(0.3 * wisps.y)
        * fadeOut(0.65, 1.0, height / (TOP * fogHeight));
    fog.overhead = atSea * max(localHeight - height, 0.0);
    float belowTop = meanHeight * billowHeight(beyond) - height - SHADOW_STEP * sunDirection.y - 2.5 * wisps.w;
    fog.sunward = atSea * (SHADOW_STEP * smoothstep(-5.0, 6.0, belowTop) * 3.4
        + max(belowTop, 0.0) / (max(sunDirection.y, 0.0) + 0.12));
    return fog;
}

Receiver fogReceiver(vec3 position, float height) {
    Receiver receiver = mediumReceiver(position, height, 0.25);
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
    vec3 fromSky = 1.55 * mix(sky, vec3(luminance(sky)), 0.7 * smoothstep(0.12, 0.5, sunDirection.y))
        + 0.08 * hazeColour(normalize(vec3(ray.x, sqrt(square(ray.y - 0.05) + 0.04), ray.z)));
    float singleScatter = (1.5 + 0.35 * phase(cosine, 0.55) + 0.05 * phase(cosine, 0.88)) / (4.0 * PI);
    float multipleScatter = (0.3 + 0.12 * phase(cosine, 0.5) + 0.02 * phase(cosine, 0.85)
        + 0.5 * max(sunDirection.y, 0.0)) / (4.0 * PI);

    March march = EMPTY_MARCH;
    float reach = 1.0;
    // Neighbouring rays sample each step at different offsets, or the steps would show as bands.
    float jitter = 0.125 + 0.25 * float((2 * int(gl_FragCoord.x) + 3 * (int(gl_FragCoord.y) & 1)) & 3);
    for (int i = 0; i < STEPS; i++) {
        float from = ranges.x + even * (reach - 1.0);
        reach *= growth;
        float to = ranges.x + even * (reach - 1.0);
        vec3 position = ray * mix(from, to, jitter);
        float height = max(marchEyeHeight() + position.y + earthDrop(position.xz), 0.0);
        FogPoint fog = fogAt(position, height, max((to - from) * length(ray.xz), from * pixelAngle * 4.0) + 1.0);
        Light light = evaluateLights(fogReceiver(position, height));
        vec3 radiance = fromSky * light.skyTransmittance * (0.68 + 0.32 * exp(-3.0 * fog.overhead))
            + light.sun
                * (singleScatter * exp(-fog.sunward) + multipleScatter * exp(-0.22 * fog.sunward))
            + light.local;
        addSegment(march, radiance, fog.density * (to - from), from, to);
    }
    writeLayer(march, ranges.y, fromSky);
    layerLight.rgb = applyHaze(layerLight.rgb, ray, layerRanges.y * RANGE_UNIT, fogHeight);
}
