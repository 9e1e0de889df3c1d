// Sprites of the water that a body throws into the air. Each repeats a flight that is a function of time.
// variants: ACTOR_SHADOWS
#include "ocean/displace.glsl"
#include "ocean/spray_sprite.glsl"

const vec2 LIVES_PER_LOOP = vec2(850.0, 1400.0);

// Fades all the sprites out with range.
uniform float presence;

Particle currentParticle() {
    return particleOf(hash32(uint(gl_VertexID / 6) + 1u), LIVES_PER_LOOP);
}

// Returns a factor near 1 that makes the spray pulse. A particle keeps its value from launch. `place` shifts the phase.
float pulse(Particle particle, float place) {
    float born = TAU * (loopShare - particle.seconds / LOOP_SECONDS);
    return 1.0 + 0.14 * sin(811.0 * born + 2.0 * place) + 0.14 * sin(1933.0 * born - 7.0 * place);
}

// Returns the eye-relative height of the water at a position, without any hull's own wave.
float waterHeight(vec2 place) {
    const float LEVEL = -1.0;
    vec2 offset = 2.0 * place - surfacePoint(place, warped(place), LEVEL).xz;
    return surfacePoint(offset, warped(offset), LEVEL).y;
}

// Outputs this vertex's corner of a ballistic particle's sprite. `size` is a typical radius.
void emitBallistic(Particle particle, vec3 source, vec3 launch, float size, float strength) {
    vec3 velocity = launch - vec3(0.0, GRAVITY * particle.seconds, 0.0);
    vec3 position = source + 0.5 * (launch + velocity) * particle.seconds;
    float range = length(position);
    float radius = size * (0.6 + 0.8 * particle.random.y) * (0.7 + 1.6 * particle.seconds);
    float opacity = presence * strength * smoothstep(0.0, 0.06, particle.age) * (1.0 - square(particle.age))
        * smoothstep(-5.0 * size, -1.5 * size, position.y - source.y) * smoothstep(0.5, 2.5, range);
    vec3 ray = position / range;
    Light light = evaluateLights(mediumReceiver(position, 0.0, 0.5));
    // Low particles lie in the shadow of the rest.
    float open = mix(0.75, 1.0, saturate((position.y - source.y) / (3.0 * size) + 0.6 * particle.random.z));
    vec3 incident = 1.3 * light.sky + light.local
        + open * light.sun * (0.8 + 0.2 * phase(dot(ray, sunDirection), 0.5)) / PI;
    emitSprite(particle, position, velocity, radius, incident, opacity);
}
