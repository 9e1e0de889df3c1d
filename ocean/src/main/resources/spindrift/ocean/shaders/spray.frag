// A puff of mist with droplets in it, which fly apart as the sprite grows.
#include "engine/hash.glsl"
#include "engine/view.glsl"

const float CELLS = 7.0;
// Larger droplets look like snow.
const vec2 DROPLET_RADII = vec2(0.003, 0.011);
const float STREAK = 1.7;
const float MIST = 0.17;

uniform sampler2D foamPattern;
uniform sampler2D surface;

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec4 light;
layout(location = 2) flat in vec3 form;
layout(location = 3) flat in int seed;
layout(location = 0) out vec4 spray;

// A droplet that is smaller than a pixel is drawn at that size, and fainter.
float droplets(float pixelSize, float density) {
    vec2 place = CELLS * within;
    uint bits = hashCell(seed, ivec2(floor(place)));
    vec3 chance = hashUnit3(bits);
    float cellSize = form.y / CELLS;
    float radius = mix(DROPLET_RADII.x, DROPLET_RADII.y, chance.z * square(chance.z));
    float drawn = max(min(radius, 1.2 * pixelSize), 0.75 * pixelSize);
    vec2 offset = (fract(place) - 0.12 - 0.76 * chance.xy) * cellSize * vec2(1.35 / STREAK, 1.0);
    float present = step(hashUnit(hash32(bits)), density);
    float droplet = present * min(square(radius / drawn), 1.0) * exp(-dot(offset, offset) / square(drawn));
    return droplet * fadeOut(0.2, 0.5, drawn / cellSize);
}

void main() {
    float pixelSize = form.x * pixelAngle;
    float body = square(saturate(1.0 - dot(within, within)));
    vec2 uv = hashUnit3(uint(seed)).xy + 0.05 * within;
    float wisp = textureLod(foamPattern, uv, log2(51.0 * pixelSize / form.y)).w;
    float behind = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).z;
    float clearance = behind > 0.0 ? saturate((behind - form.x) / form.y) : 1.0;
    float mist = MIST * body * 2.5 * square(wisp) * (1.0 - 0.6 * form.z) * clearance;
    spray = vec4(light.rgb, 1.0) * light.a * saturate(mist + droplets(pixelSize, 2.2 * body * square(wisp)));
}
