// The drops that a bow's sheets tear into, and the white water that leaps up where they land.
// variants: SHORE
#include "ocean/bow_flight.glsl"
#include "ocean/spray_particle.glsl"

const vec2 LIVES_PER_LOOP = vec2(700.0, 900.0); // A particle lives a little over a second.
const vec2 DROP_CELL = vec2(30.0, 1.0); // As in SpriteShape.java.
// Of every 32 particles, this many are jets where the sheet lands, and this many are clouds of drops. The rest are
// single drops.
const int JETS = 1, CLOUDS = 6;
const float SHUTTER = 1.0 / 160.0; // A drop is stretched by its flight in this time.

// Fades the particles out with range.
uniform float presence;

void main() {
    int index = gl_VertexID / 4;
    Particle particle = particleOf(hash32(uint(index) + 1u), LIVES_PER_LOOP);
    float side = float(2 * (index & 1) - 1);
    int kind = index >> 1 & 31;
    bool jet = kind < JETS, cloud = !jet && kind < JETS + CLOUDS;
    float along = 0.85 * particle.random.x * sqrt(particle.random.x);
    Launch launch = steadyLaunch(side, along);
    float size = throwSpeed() / 6.0;

    // A drop follows the highest sheet, and strays from it more as it flies. A jet rebounds from that sheet's end.
    float seconds = jet ? 0.92 * launch.seconds : particle.seconds;
    float gain = jet ? 0.9 : 0.8 + 0.5 * square(particle.random.y);
    vec3 stray = size * vec3(1.8, 1.4, 1.8) * (particle.launchRandom - 0.5);
    vec2 coordinates = sheetCoordinates(along, particle.seconds + (jet ? seconds : 0.0), 1.5 * (side + 1.0));
    vec3 position = flownTo(launch, coordinates, seconds, gain) + stray * seconds * (jet ? 0.3 : 1.0);
    vec3 velocity = gain * launch.velocity + stray - vec3(0.0, GRAVITY * seconds, 0.0);
    float flown = seconds / (launch.seconds * gain);
    float opacity = presence * launch.strength * smoothstep(0.15, 0.4, flown) * fadeOut(1.0, 1.25, flown)
        * fadeOut(0.85, 1.0, particle.age);
    float radius = size * (cloud ? (0.16 + 0.2 * particle.random.z) * (0.6 + flown) : 0.01 + 0.024 * pow(particle.random.z, 4.0));
    vec3 axis = velocity * (cloud ? 0.1 * radius : SHUTTER);
    if (jet) {
        vec3 onward = vec3(0.35 * launch.velocity.x, 0.0, 0.35 * launch.velocity.z) - 0.5 * hull.headway * hull.forward;
        float rise = 4.0 * particle.age * (1.0 - particle.age);
        radius = size * (0.13 + 0.25 * square(particle.random.z)) * (0.5 + 0.8 * sqrt(particle.age));
        position += onward * particle.seconds + vec3(0.0, radius * (0.9 * rise - 0.1), 0.0);
        axis = radius * normalize(vec3(0.0, 1.0, 0.0) + 0.25 * launch.velocity / size * vec3(0.5, 0.0, 0.5)) * 0.4;
        opacity = presence * launch.strength * smoothstep(0.0, 0.15, particle.age) * fadeOut(0.3, 0.9, particle.age);
    }
    Sprite drawn = spraySprite(particle, jet ? JET_CELLS : cloud ? DROPS_CELLS : DROP_CELL, position, axis, radius,
        opacity * (jet ? 3.5 : 5.0));
    // Some lie in the shadow of the rest.
    drawn.sunTransmittance = 0.45 + 0.55 * particle.launchRandom.y;
    emitSprite(drawn, vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), 1.0);
}
