// Water that a body throws into the air, as sprites. Each repeats a throw that is a function of time.
// variants: ACTOR_SHADOWS
#include "engine/actor_shadows.glsl"
#include "engine/hash.glsl"
#include "engine/lighting.glsl"
#include "ocean/displace.glsl"

const float GRAVITY = 9.81;
// A whole number of throws fit the loop.
const vec2 THROWS_PER_LOOP = vec2(850.0, 1400.0);
const float LOOP_SECONDS = 1024.0;

uniform float loopShare;
// Fades all out with range.
uniform float presence;

// As in spray.vert.
layout(location = 0) out vec2 within;
layout(location = 1) flat out vec4 light;
layout(location = 2) flat out vec3 form;
layout(location = 3) flat out int seed;

struct Throw {
    uint bits;
    // Random numbers from 0 to 1.
    vec3 chance;
    vec3 aim;
    // How long it has flown, as a share of its life and in seconds.
    float age;
    float seconds;
};

Throw ownThrow() {
    uint thrower = hash32(uint(gl_VertexID / 6) + 1u);
    vec3 habit = hashUnit3(thrower);
    float throws = floor(mix(THROWS_PER_LOOP.x, THROWS_PER_LOOP.y, habit.x));
    float clock = loopShare * throws + habit.y;
    uint bits = hash32(thrower + uint(mod(floor(clock), throws)));
    return Throw(bits, hashUnit3(bits), hashUnit3(hash32(bits)), fract(clock), fract(clock) * LOOP_SECONDS / throws);
}

// About 1. Water comes in gusts, each of which keeps the strength that it was thrown with. `place` tells them apart.
float gust(Throw flight, float place) {
    float born = TAU * (loopShare - flight.seconds / LOOP_SECONDS);
    return 1.0 + 0.14 * sin(811.0 * born + 2.0 * place) + 0.14 * sin(1933.0 * born - 7.0 * place);
}

// The height from the eye of the water at a place, without any hull's own wave.
float waterHeight(vec2 place) {
    const float LEVEL = -1.0;
    vec2 offset = 2.0 * place - surfacePoint(place, warped(place), LEVEL).xz;
    return surfacePoint(offset, warped(offset), LEVEL).y;
}

// Places this vertex's corner of the sprite. `size` is a typical radius.
void fly(Throw flight, vec3 source, vec3 launch, float size, float strength) {
    vec3 velocity = launch - vec3(0.0, GRAVITY * flight.seconds, 0.0);
    vec3 position = source + 0.5 * (launch + velocity) * flight.seconds;
    float range = length(position);
    float radius = size * (0.6 + 0.8 * flight.chance.y) * (0.7 + 1.6 * flight.seconds);
    float opacity = presence * strength * smoothstep(0.0, 0.06, flight.age) * (1.0 - square(flight.age))
        * smoothstep(-5.0 * size, -1.5 * size, position.y - source.y) * smoothstep(0.5, 2.5, range);
    vec3 ray = position / range;
    Light here = lightAt(position.xz);
    // What is low lies in the shade of the rest.
    float open = mix(0.75, 1.0, saturate((position.y - source.y) / (3.0 * size) + 0.6 * flight.chance.z));
#ifdef ACTOR_SHADOWS
    open *= mix(0.2, 1.0, sunlitPastCast(position, 3.0));
#endif
    vec3 falling = 1.3 * here.sky + open * here.sun * (0.8 + 0.2 * phase(dot(ray, sunDirection), 0.5)) / PI;
    light = vec4(falling + 0.5 * flashGlow(position, 2000.0, 8000.0), opacity * exp(-nearFog * range));
    form = vec3(range, radius, flight.age);
    seed = int(flight.bits);

    within = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    vec3 across = normalize(cross(velocity, ray) + 1e-4);
    vec3 corner = position + radius * (1.35 * within.x * cross(ray, across) + within.y * across);
    gl_Position = opacity > 0.004 ? toClip(corner) : vec4(2.0, 2.0, 0.5, 1.0);
}
