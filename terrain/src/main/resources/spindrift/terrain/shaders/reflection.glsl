// Lights land for the sea's planar reflection: with no shadows, and premultiplied.
#include "terrain/night.glsl"

// As in PreparedLand.java.
const float MAX_REFLECTED_RANGE = 9000.0;

layout(location = 0) out vec4 reflection;

// Writes one fragment. The position is eye-relative, and `sky` is the surface's sky visibility.
void writeReflection(vec3 position, float height, vec3 albedo, vec3 normal, float sky) {
    if (height < 0.0) {
        discard;
    }
    float range = length(position);
    Light light = evaluateLights(solidReceiver(position, height, normalize(normal), sky, sky * heightGain(height)));
    // The ambient light holds the night's side lights, which have no shadows here.
    vec3 diffuse = mix(light.sky, light.ambient, darkness);
    vec3 incident = sky * diffuse + light.local + light.sun * saturate(dot(normalize(normal), sunDirection)) / PI;
    reflection = vec4(applyHaze(nightAlbedo(albedo, height) * incident, position / range, range, height), 1.0)
        * fadeOut(0.65 * MAX_REFLECTED_RANGE, MAX_REFLECTED_RANGE, range);
}
