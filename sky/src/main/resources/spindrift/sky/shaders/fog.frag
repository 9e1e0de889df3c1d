// Marches through the fog: banks with billowing tops, gold where a low sun reaches them and blue in their hollows.
// variants: SKY_MAP
#include "engine/lighting.glsl"
#include "sky/fog.glsl"
#include "sky/noise.glsl"
#include "sky/volume_march.glsl"

const int STEPS = 56;
// In the fog's own heights. Nothing is left of it above this.
const float TOP = 2.8;
const float FURTHEST = 14000.0;
// From inside, steps are even out to about this far, and then lengthen.
const float EVEN_STRETCH = 110.0;
// A billow's shadow is looked for this far towards the sun.
const float SUNWARD = 38.0;
const float BILLOW_TEXELS = 512.0;

uniform mat3x2 billowTiling;
uniform mat3x2 wispTiling;
uniform float fogChurn;

struct FogPoint {
    // Extinction per metre.
    float density;
    // Optical depths straight up, and towards the sun.
    float overhead;
    float sunward;
};

// The ranges between which a ray is in the fog's layer.
vec2 stretchInLayer(vec3 ray) {
    float toTop = (TOP * fogHeight - veilEyeHeight()) / climbOf(ray);
    bool inside = veilEyeHeight() < TOP * fogHeight;
    float enter = inside ? 0.0 : ray.y < 0.0 ? toTop : FURTHEST_VEIL;
    float leave = min(inside && ray.y >= 0.0 ? toTop : seaRange(ray), enter + FURTHEST);
    return vec2(min(enter, leave), leave);
}

float billowHeight(vec4 billows) {
    return exp(0.2 * billows.x + 0.27 * billows.w);
}

// A bank keeps its density for a while and then ends, which gives it a top. It holds as much as the mist's exponential.
float profile(float rise, float bank) {
    return mix(exp(-rise), exp(-0.675 * square(square(rise))), bank);
}

FogPoint fogAt(vec3 position, float height, float stepLength) {
    vec2 uv = tiled(billowTiling, position.xz);
    float level = max(log2(0.45 * stepLength * length(billowTiling[0]) * BILLOW_TEXELS), 1.0);
    vec4 billows = flatNoise(uv, level);
    vec4 beyond = flatNoise(uv + mat2(billowTiling) * sunDirection.xz * SUNWARD, level);
    vec4 wisps = volumeNoise(vec3(tiled(wispTiling, position.xz), height / 130.0 - fogChurn).xzy) * fadeOut(20.0, 110.0, stepLength);

    // A long step would cut a bank's edge into slices, so it sees that edge blurred.
    float excess = 0.5 + (fogExcess(position.xz) + 0.3 * billows.y + 0.25 * wisps.y - 0.5) / (1.0 + stepLength / 350.0);
    float bank = smoothstep(-0.2, 1.3, excess);
    float meanHeight = fogHeight * mix(0.5, 1.0, bank) * exp(0.2 * wisps.x);
    float localHeight = meanHeight * billowHeight(billows);
    float atSea = fogAtSea(excess);

    FogPoint fog;
    fog.density = atSea * profile(height / localHeight, bank) * exp(0.3 * wisps.y) * fadeOut(0.65, 1.0, height / (TOP * fogHeight));
    fog.overhead = atSea * max(localHeight - height, 0.0);
    float buried = meanHeight * billowHeight(beyond) - height - SUNWARD * sunDirection.y - 2.5 * wisps.w;
    fog.sunward = atSea * (SUNWARD * smoothstep(-5.0, 6.0, buried) * 3.4 + max(buried, 0.0) / (max(sunDirection.y, 0.0) + 0.12));
    return fog;
}

void main() {
    vec3 ray = rayAt(screenUv);
    vec2 stretch = stretchInLayer(ray);
    float even = EVEN_STRETCH + 2.0 * stretch.x;
    float growth = pow(1.0 + (stretch.y - stretch.x) / even, 1.0 / float(STEPS));
    float cosine = dot(ray, sunDirection);
    // Fog is white, and throws the horizon's glow forwards.
    vec3 fromSky = 1.55 * mix(ambient, vec3(luminance(ambient)), 0.7 * smoothstep(0.12, 0.5, sunDirection.y))
        + 0.08 * hazeColour(normalize(vec3(ray.x, sqrt(square(ray.y - 0.05) + 0.04), ray.z)));
    float once = (1.5 + 0.35 * phase(cosine, 0.55) + 0.05 * phase(cosine, 0.88)) / (4.0 * PI);
    float many = (0.3 + 0.12 * phase(cosine, 0.5) + 0.02 * phase(cosine, 0.85) + 0.5 * max(sunDirection.y, 0.0)) / (4.0 * PI);

    March march = NOTHING_YET;
    float reach = 1.0;
    // Neighbouring rays sample a step at different places, or the steps would show as bands.
    float stagger = 0.125 + 0.25 * float((2 * int(gl_FragCoord.x) + 3 * (int(gl_FragCoord.y) & 1)) & 3);
    for (int i = 0; i < STEPS; i++) {
        float from = stretch.x + even * (reach - 1.0);
        reach *= growth;
        float to = stretch.x + even * (reach - 1.0);
        vec3 position = ray * mix(from, to, stagger);
        float height = max(veilEyeHeight() + position.y + earthDrop(position.xz), 0.0);
        FogPoint fog = fogAt(position, height, max((to - from) * length(ray.xz), from * pixelAngle * 4.0) + 1.0);
        vec3 shade = shadeAt(position.xz, height);
        vec3 radiance = fromSky * shade.y * (0.68 + 0.32 * exp(-3.0 * fog.overhead))
            + mix(2.0 * diffusedSunlight, sunlight, shade.x) * (once * exp(-fog.sunward) + many * exp(-0.22 * fog.sunward))
            + 0.25 * flashGlow(position, 1500.0, 6000.0);
        pass(march, radiance, fog.density * (to - from), from, to);
    }
    finish(march, stretch.y, fromSky);
    layerLight.rgb = throughHaze(layerLight.rgb, ray, layerRanges.y * RANGE_UNIT, fogHeight);
}
