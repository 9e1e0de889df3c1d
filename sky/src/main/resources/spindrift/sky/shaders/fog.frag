// Marches through the fog: banks with billowing tops, gold where a low sun reaches them and blue beneath.
// variants: SKY_MAP
#include "engine/lighting.glsl"
#include "sky/fog.glsl"
#include "sky/noise.glsl"
#include "sky/veil_march.glsl"

const int STEPS = 30;
// In the fog's own heights. Nothing is left of it above this.
const float TOP = 5.0;
const float FURTHEST = 30000.0;
// Steps are even out to about this far from where the ray enters, and then lengthen.
const float EVEN_STRETCH = 70.0;
const float SAMPLE_LEVEL = log2(512.0 / 1300.0);

uniform mat3x2 billowTiling;
uniform mat3x2 wispTiling;
uniform float fogChurn;

// The ranges between which a ray is in the fog's layer.
vec2 stretchInLayer(vec3 ray) {
    float toTop = (TOP * fogHeight - veilEyeHeight()) / (abs(ray.y) < 1e-5 ? 1e-5 : ray.y);
    bool inside = veilEyeHeight() < TOP * fogHeight;
    float enter = inside ? 0.0 : ray.y < 0.0 ? toTop : FURTHEST;
    float leave = min(inside && ray.y > 0.0 ? toTop : seaRange(ray), enter + FURTHEST);
    return vec2(min(enter, leave), leave);
}

// In x, extinction per metre; in y, the optical depth overhead; in z, how far the top leans towards the sun.
vec3 fogAt(vec3 position, float height, float stepLength) {
    vec2 uv = tiled(billowTiling, position.xz);
    float level = max(log2(0.5 * stepLength) + SAMPLE_LEVEL, 1.5);
    vec4 billows = flatNoise(uv, level);
    vec4 beyond = flatNoise(uv + mat2(billowTiling) * sunDirection.xz * 30.0, level);
    vec4 wisps = volumeNoise(vec3(tiled(wispTiling, position.xz), height / 110.0 - fogChurn).xzy) * fadeOut(25.0, 140.0, stepLength);

    float excess = fogExcess(position.xz) + 0.3 * billows.y + 0.2 * wisps.y;
    float bank = smoothstep(-0.3, 2.0, excess);
    float localHeight = fogHeight * mix(0.55, 1.0, bank) * exp(0.2 * billows.x + 0.14 * billows.w + 0.1 * wisps.x);
    // A bank keeps its density for a while and then ends, which gives it a top. It holds as much as an exponential.
    float rise = height / localHeight;
    float density = fogAtSea(excess) * mix(exp(-rise), exp(-0.785 * rise * rise), bank) * exp(0.22 * wisps.y);
    float relief = 0.5 * (billows.x - beyond.x) + 0.35 * (billows.w - beyond.w);
    return vec3(density * fadeOut(0.7, 1.0, height / (TOP * fogHeight)), density * localHeight / (1.0 + 0.7 * rise), relief);
}

void main() {
    vec3 ray = rayAt(screenUv);
    vec2 stretch = stretchInLayer(ray);
    float growth = pow(1.0 + (stretch.y - stretch.x) / EVEN_STRETCH, 1.0 / float(STEPS));
    float cosine = dot(ray, sunDirection);
    vec3 fromSky = mix(1.15 * ambient, hazeColour(normalize(vec3(ray.x, 0.1 + 0.5 * abs(ray.y), ray.z))), 0.42);
    float beam = (0.45 + 0.45 * phase(cosine, 0.55) + 0.1 * phase(cosine, 0.88)) / (4.0 * PI);
    float slantwise = 0.6 / max(sunDirection.y + 0.05, 0.06);

    March march = NOTHING_YET;
    float reach = 1.0;
    for (int i = 0; i < STEPS; i++) {
        float from = stretch.x + EVEN_STRETCH * (reach - 1.0);
        reach *= growth;
        float to = stretch.x + EVEN_STRETCH * (reach - 1.0);
        vec3 position = ray * 0.5 * (from + to);
        float height = max(veilEyeHeight() + position.y + earthDrop(position.xz), 0.0);
        vec3 fog = fogAt(position, height, max(to - from, length(position) * pixelAngle * 4.0));
        vec3 shade = shadeAt(position.xz, height);
        float direct = exp(-fog.y * slantwise) * clamp(1.0 + 0.7 * fog.z, 0.25, 1.8);
        vec3 radiance = fromSky * shade.y * (0.62 + 0.38 * exp(-2.0 * fog.y))
            + mix(veiledSunlight, sunlight, shade.x) * (beam * direct + 0.08 * max(sunDirection.y, 0.0) + 0.008)
            + 0.25 * flashGlow(position, 1500.0, 6000.0);
        pass(march, radiance, fog.x * (to - from), from, to);
    }
    finish(march, stretch.y, fromSky);
    veilLight.rgb = throughHaze(veilLight.rgb, ray, veilRanges.y * RANGE_UNIT, fogHeight);
}
