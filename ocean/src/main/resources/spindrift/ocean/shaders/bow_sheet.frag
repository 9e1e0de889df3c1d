// Shades a bow's sheet of water. It leaves the hull clear and green, whitens as it thins, and tears into lace and drops.
#include "engine/lighting.glsl"
#include "ocean/lace.glsl"

const vec2 LACE_CELLS = vec2(52.0, 64.0); // In a tile of the sheet's coordinates.
const vec3 CLEAR_COLOUR = vec3(0.1, 0.36, 0.38), WHITE_COLOUR = vec3(0.9, 0.94, 0.95);
const float CLEAR_OPACITY = 0.55;

uniform sampler2D foamPattern;
uniform vec2 sheet;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 coordinates;
layout(location = 3) in vec3 progress;
layout(location = 4) in vec3 sunlit;
layout(location = 5) in vec3 skylit;
layout(location = 0) out vec4 water;

void main() {
    float range = length(position);
    vec3 ray = position / range;
    float flown = progress.y;
    vec4 noise = textureLod(foamPattern, coordinates * vec2(1.0, 2.0), 1.5) - 0.5;
    vec4 streaks = texture(foamPattern, coordinates * vec2(3.0, 1.0)) - 0.5;
    vec2 cell = coordinates * LACE_CELLS + vec2(1.1, 0.8) * noise.zw;
    float footprint = 0.5 * (length(dFdx(cell)) + length(dFdy(cell)));
    // The sheet is thickest a little aft of the stem, and its ends are torn from the start.
    float amount = progress.z * smoothstep(-0.05, 0.05, progress.x) * fadeOut(0.6, 1.0, progress.x);
    float width = amount * (-0.04 + (0.55 + 0.15 * sheet.y) * square(1.0 - flown) + 0.06 * sheet.y + (0.42 * noise.y + 0.2 * streaks.z) * sqrt(flown) + 0.12) - 0.12;
    vec2 lace = laceAt(cell, width, footprint, int(sheet.y));

    // Air is caught first along streaks and at the rims of holes.
    float whiteness = saturate(2.6 * flown - 0.35 + 1.3 * streaks.x + 0.6 * noise.y + 0.7 * (1.0 - lace.y));
    vec3 bumped = normalize(faceforward(normal, ray, normal) + 0.9 * streaks.zwy + 0.5 * noise.wzy);
    float sunCosine = dot(bumped, sunDirection);
    float relief = (0.62 + 0.3 * lace.y + 0.5 * streaks.y) * mix(0.7, 1.0, saturate(2.5 * flown)) * (1.0 - 0.12 * sheet.y);
    float backlit = 0.12 * phase(dot(ray, sunDirection), 0.5);
    vec3 incident = skylit * (1.0 + 0.25 * bumped.y) + sunlit * (0.4 + 0.45 * max(sunCosine, -0.2) + backlit);

    vec3 mirrored = reflect(ray, bumped);
    float reflectance = waterFresnel(abs(dot(ray, bumped)));
    vec3 gloss = reflectance * skyRadiance(vec3(mirrored.x, abs(mirrored.y), mirrored.z), 0.1)
        + 2.0 * sunlit * pow(saturate(dot(mirrored, sunDirection)), 60.0);
    vec4 clear = vec4(CLEAR_OPACITY * CLEAR_COLOUR * incident + gloss, mix(CLEAR_OPACITY, 1.0, reflectance));
    vec4 colour = mix(clear, vec4(WHITE_COLOUR * incident * relief, 0.96), whiteness);
    colour.rgb = applyHaze(colour.rgb / colour.a, ray, range, 0.0) * colour.a;
    water = colour * (lace.x * smoothstep(0.0, 0.04, flown) * fadeOut(0.9, 1.0, flown) * saturate(8.0 * amount) * exp(-nearFog * range));
}
