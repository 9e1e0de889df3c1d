// Starts a chart's ink with its water-lining: lines that follow the coast, and get thinner and further apart offshore.
#include "world/chart_sheet.glsl"

const vec3 INK = vec3(0.2, 0.25, 0.27);
const float LINES = 8.0;
// Line n is at FIRST * n + SPREAD * n² from the coast.
const float FIRST = 1.45;
const float SPREAD = 0.17;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 ink;

void main() {
    vec2 place = placeAt(screenUv);
    float offshore = textureLod(coastField, fieldUv(place), 0.0).r;
    float pixel = sqrt(length(dFdx(place)) * length(dFdy(place)));
    float before = floor((sqrt(FIRST * FIRST + 4.0 * SPREAD * max(offshore, 0.0)) - FIRST) / (2.0 * SPREAD));
    float cover = 0.0;
    // In a small frame, several lines cross one pixel.
    for (float next = -1.0; next < 2.5; next++) {
        float line = before + next;
        float halfWidth = line < 0.5 || line > LINES ? 0.0 : 0.27 - 0.026 * line;
        cover += lineCover(abs(offshore - line * (FIRST + SPREAD * line)), halfWidth, pixel, 0.0);
    }
    ink = vec4(mix(vec3(1.0), INK, saturate(cover)), 0.0);
}
