// One sprite for each throw of spray from a bow. A throw is a function of time, and falls astern as the hull goes on.
// variants: SHORE
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/displace.glsl"
#include "ocean/hull.glsl"

const float GRAVITY = 9.81;
const float LEAST_SPEED = 2.0;
// A whole number of throws fit the loop.
const vec2 THROWS_PER_LOOP = vec2(900.0, 1500.0);
const float LOOP_SECONDS = 1024.0;

uniform Hull hull;
uniform float loopShare;
uniform float presence;

// As in spray.vert.
layout(location = 0) out vec2 within;
layout(location = 1) flat out vec4 light;
layout(location = 2) flat out vec3 form;
layout(location = 3) flat out int seed;

// The height from the eye of the water at a place, without the hull's own wave.
float waterHeight(vec2 place) {
    const float LEVEL = -1.0;
    vec2 offset = 2.0 * place - surfacePoint(place, warped(place), LEVEL).xz;
    return surfacePoint(offset, warped(offset), LEVEL).y;
}

void main() {
    uint thrower = hash32(uint(gl_VertexID / 6) + 1u);
    vec3 habit = hashUnit3(thrower);
    float throws = floor(mix(THROWS_PER_LOOP.x, THROWS_PER_LOOP.y, habit.x));
    float clock = loopShare * throws + habit.y;
    float age = fract(clock);
    uint bits = hash32(thrower + uint(mod(floor(clock), throws)));
    vec3 chance = hashUnit3(bits);
    vec3 aim = hashUnit3(hash32(bits));
    float seconds = age * LOOP_SECONDS / throws;

    float side = habit.z < 0.5 ? -1.0 : 1.0;
    float aft = 0.2 * chance.x * sqrt(chance.x);
    float z = (aft - 0.5) * hull.size.y;
    vec2 point = vec2(side * (halfWidth(hull.size, z) + 0.03 * hull.size.x + 0.06 * aft * hull.size.y), z);
    vec3 starboard = cross(hull.forward, hull.up);
    vec3 source = hull.middle + point.x * starboard - point.y * hull.forward;
    float water = waterHeight(source.xz);
    float plunge = clamp((water - source.y) / (0.2 * hull.size.x), -0.6, 1.0);
    source.y = water + 0.85 * hullLift(hull, point);

    // The sheet comes in gusts, each of which keeps the strength that it was thrown with.
    float born = TAU * (loopShare - seconds / LOOP_SECONDS);
    float gust = 1.0 + 0.14 * sin(811.0 * born + 9.0 * aft + side) + 0.12 * sin(1933.0 * born - 31.0 * aft);
    float speed = min(hull.headway, 5.0 * sqrt(hull.size.x));
    float vigour = speed * gust * (1.0 + 0.45 * plunge) * (1.0 - 2.2 * aft) * (0.45 + 0.55 * square(aim.y));
    vec3 ahead = normalize(vec3(hull.forward.x, 0.0, hull.forward.z) + 1e-6);
    vec3 outwards = side * cross(ahead, vec3(0.0, 1.0, 0.0));
    vec3 thrown = vigour * (vec3(0.0, 0.62, 0.0) + (0.22 + 0.3 * aim.x) * outwards) - hull.headway * (0.3 + 0.3 * aim.z) * ahead;
    vec3 position = source + seconds * thrown - vec3(0.0, 0.5 * GRAVITY * square(seconds), 0.0);
    vec3 velocity = thrown - vec3(0.0, GRAVITY * seconds, 0.0);

    float range = length(position);
    float radius = 0.035 * speed * (0.6 + 0.8 * chance.y) * (0.7 + 1.6 * seconds);
    float opacity = presence * smoothstep(LEAST_SPEED, 6.5, hull.headway) * smoothstep(0.0, 0.06, age) * (1.0 - square(age))
        * smoothstep(-0.2 * hull.size.x, -0.05 * hull.size.x, position.y - source.y) * smoothstep(0.5, 2.5, range);
    vec3 ray = position / range;
    Light here = lightAt(position.xz);
    vec3 falling = 1.1 * here.sky + here.sun * (0.6 + 0.2 * phase(dot(ray, sunDirection), 0.5)) / PI;
    light = vec4(falling + 0.5 * flashGlow(position, 2000.0, 8000.0), opacity * exp(-nearFog * range));
    form = vec3(range, radius, age);
    seed = int(bits);

    within = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-4);
    vec3 corner = position + radius * (1.35 * within.x * cross(ray, across) + within.y * across);
    gl_Position = opacity > 0.004 ? toClip(corner) : vec4(2.0, 2.0, 0.5, 1.0);
}
