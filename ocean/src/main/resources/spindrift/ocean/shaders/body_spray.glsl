// Sprites of the water that a body throws into the air. Each repeats a flight that is a function of time.
// variants: ACTOR_SHADOWS
#include "ocean/displace.glsl"
#include "ocean/spray_sprite.glsl"

const vec2 LIVES_PER_LOOP = vec2(850.0, 1400.0); // A particle lives about a second.

// Fades all the sprites out with range.
uniform float presence;

Particle currentParticle() {
    return particleOf(hash32(uint(gl_VertexID / 6) + 1u), LIVES_PER_LOOP);
}

// Returns a factor near 1 that makes the spray pulse. A particle keeps its value from launch. `place` shifts the phase.
float pulse(Particle particle, float place) {
    const float AMPLITUDE = 0.14, SLOW_TURNS = 811.0, FAST_TURNS = 1933.0; // Two sines, with whole turns per loop.
    float born = TAU * (loopShare - particle.seconds / LOOP_SECONDS);
    return 1.0 + AMPLITUDE * sin(SLOW_TURNS * born + 2.0 * place) + AMPLITUDE * sin(FAST_TURNS * born - 7.0 * place);
}

// Returns the eye-relative height of the water at a position, without any hull's own wave.
float waterHeight(vec2 place) {
    const float LEVEL = -1.0; // log2 of the filter's width in metres.
    vec2 offset = 2.0 * place - surfacePoint(place, warped(place), LEVEL).xz;
    return surfacePoint(offset, warped(offset), LEVEL).y;
}

// Outputs this vertex's corner of a ballistic particle's sprite. `size` is a typical radius.
void emitBallistic(Particle particle, vec3 source, vec3 launch, float size, float strength) {
    const float BIRTH_SCALE = 0.7, GROWTH_PER_SECOND = 1.6; // Factors on the radius.
    const vec2 NEAR_FADE = vec2(0.5, 2.5); // Sprites fade in between these ranges from the eye.
    const float FADE_IN_AGE = 0.06; // As a fraction of a life.
    const vec2 FALL_FADE = vec2(-5.0, -1.5); // Heights above the source, in `size`s. Lower sprites fade out.
    const float SKY_GAIN = 1.3;
    const float SELF_SHADOW = 0.75; // Low particles lie in the shadow of the rest.
    vec3 velocity = launch - vec3(0.0, GRAVITY * particle.seconds, 0.0);
    vec3 position = source + 0.5 * (launch + velocity) * particle.seconds;
    float range = length(position);
    float radius = size * (0.6 + 0.8 * particle.random.y) * (BIRTH_SCALE + GROWTH_PER_SECOND * particle.seconds);
    float opacity = presence * strength * smoothstep(0.0, FADE_IN_AGE, particle.age) * (1.0 - square(particle.age))
        * smoothstep(FALL_FADE.x * size, FALL_FADE.y * size, position.y - source.y)
        * smoothstep(NEAR_FADE.x, NEAR_FADE.y, range);
    vec3 ray = position / range;
    Light light = evaluateLights(mediumReceiver(position, 0.0, SPRAY_LOCAL_GAIN));
    float open = mix(SELF_SHADOW, 1.0, saturate((position.y - source.y) / (3.0 * size) + 0.6 * particle.random.z));
    vec3 incident = SKY_GAIN * light.sky + light.local
        + open * light.sun * (0.8 + 0.2 * phase(dot(ray, sunDirection), SPRAY_ANISOTROPY)) / PI;
    emitSprite(particle, quadCorner(gl_VertexID % 6), position, velocity, radius, incident, opacity);
}
