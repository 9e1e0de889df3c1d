// One sprite for each star. The brightest appear first as night falls.
#include "engine/hash.glsl"
#include "sky/starlight.glsl"

// Brightness falls with rank by a power law, as in the real sky, where the count goes roughly as the inverse of the
// light.
const float LIGHT_SCALE = 950.0;
const float RANK_EXPONENT = 0.78;
const int FIRST_RANK = 6; // Skips the top of the law, where a few stars would far outshine the rest.
// A star's radius as a fraction of the image's width, and the least that is drawn.
const float RADIUS = 1.0 / 3000.0;
const float MIN_PX = 0.62;
const float SPRITE_RADII = 2.6;
const int BRIGHT_STARS = 1500;
const float MILKY_WAY_PULL = 0.8;
const vec3 WARM_STAR = vec3(1.0, 0.88, 0.72), COOL_STAR = vec3(0.8, 0.9, 1.08);
const float AREA_EXPONENT = 1.4; // 2 would conserve an enlarged star's light, but small images would show none.

uniform vec3 moonDirection;
uniform float moonRadius;

layout(location = 0) out vec2 within;
layout(location = 1) flat out vec3 radiance;

void main() {
    int rank = gl_VertexID / 6;
    uint bits = hashCell(7, ivec2(rank, 0));
    float rise = 2.0 * hashUnit(bits) - 1.0;
    float turn = TAU * hashUnit(hash32(bits));
    vec3 random = hashUnit3(hash32(bits + 1u));
    vec3 place = vec3(sqrt(1.0 - square(rise)) * vec2(cos(turn), sin(turn)), rise);
    // Half of the faint stars crowd into the Milky Way.
    place -= GALACTIC_POLE * dot(place, GALACTIC_POLE) * (rank > BRIGHT_STARS && random.x > 0.5 ? MILKY_WAY_PULL : 0.0);
    vec3 direction = starsToWorld() * normalize(place);
    vec4 clip = toClip(direction);
    vec2 middle = clip.xy / max(clip.w, 1e-3);

    float light = LIGHT_SCALE * pow(float(rank + FIRST_RANK), -RANK_EXPONENT);
    float truePx = RADIUS * max(viewSize.x, viewSize.y);
    float drawnPx = max(truePx, MIN_PX);
    float nightNeeded = 0.6 / (1.0 + light);
    float shown = smoothstep(0.0, 0.4, night - nightNeeded);
    vec3 colour = mix(WARM_STAR, COOL_STAR, sqrt(random.y));
    radiance = colour * light * night * night * shown * pow(truePx / drawnPx, AREA_EXPONENT)
        * starVisibility(0.5 + 0.5 * middle, direction)
        * smoothstep(1.0, 1.3, distance(direction, moonDirection) / moonRadius); // The moon hides stars.
    within = SPRITE_RADII * (2.0 * quadCorner(gl_VertexID % 6) - 1.0);
    gl_Position = clip.w > 0.05 ? vec4(middle + 2.0 * within * drawnPx / viewSize, 0.0, 1.0) : CULLED;
}
