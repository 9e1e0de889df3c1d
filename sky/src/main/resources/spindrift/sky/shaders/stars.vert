// One sprite for each star. The brightest appear first as night falls.
#include "engine/hash.glsl"
#include "sky/starlight.glsl"

// Brightness falls with rank by a power law, as in the real sky, where the count goes roughly as the inverse of the
// light.
const float BRIGHTEST = 110.0;
const float DIMMING = 0.66;
// A star's radius as a fraction of the image's width, and the least that is drawn.
const float RADIUS = 1.0 / 3000.0;
const float MIN_PX = 0.62;
const float SPRITE_RADII = 2.6;
const int BRIGHT_STARS = 1500;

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
    place -= GALACTIC_POLE * dot(place, GALACTIC_POLE) * (rank > BRIGHT_STARS && random.x > 0.5 ? 0.8 : 0.0);
    vec3 direction = starsToWorld() * normalize(place);
    vec4 clip = toClip(direction);
    vec2 middle = clip.xy / max(clip.w, 1e-3);

    float light = BRIGHTEST * pow(float(rank + 12), -DIMMING);
    float truePx = RADIUS * max(viewSize.x, viewSize.y);
    float drawnPx = max(truePx, MIN_PX);
    float shown = smoothstep(0.0, 0.4, night - 0.6 / (1.0 + light));
    vec3 colour = mix(vec3(1.0, 0.88, 0.72), vec3(0.8, 0.9, 1.08), sqrt(random.y));
    // Small images keep more of a star's light than is correct, or they would show none.
    radiance = colour * light * night * shown * pow(truePx / drawnPx, 1.4) * starVisibility(0.5 + 0.5 * middle, direction)
        * smoothstep(1.0, 1.3, distance(direction, moonDirection) / moonRadius);
    within = SPRITE_RADII * (2.0 * quadCorner(gl_VertexID % 6) - 1.0);
    gl_Position = clip.w > 0.05 ? vec4(middle + 2.0 * within * drawnPx / viewSize, 0.0, 1.0) : CULLED;
}
