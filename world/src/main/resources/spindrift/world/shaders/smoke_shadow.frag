// Darkens the sea, land and models behind one emitter's smoke, as the sun sees them.
#include "engine/view.glsl"

const float DARKNESS = 0.75; // Below 1, since this cannot tell what is already in shadow, or only reflects the sky.

uniform sampler2D sceneDepths;
uniform sampler2D smokeMoments;
uniform vec3 smokeCentre;
// The map's axes, each divided by its half-size. The third points to the sun.
uniform vec3 smokeAxes[3];

layout(location = 0) flat in float sunShare;
layout(location = 0) out vec4 darkness;

void main() {
    vec3 ray = rayAt(gl_FragCoord.xy / viewSize);
    float ahead = NEAR / max(texelFetch(sceneDepths, ivec2(gl_FragCoord.xy), 0).r, 1e-9);
    vec3 place = (ray * ahead / dot(ray, viewForward) - smokeCentre) * mat3(smokeAxes[0], smokeAxes[1], smokeAxes[2]);
    vec3 moments = textureLod(smokeMoments, 0.5 + 0.5 * place.xy, 0.0).xyz;

    // The smoke on this ray is taken to be spread about its mean. Only the part towards the sun casts a shadow.
    vec2 means = moments.yz / max(moments.x, 1e-4);
    float spread = 2.0 * sqrt(max(means.y - square(means.x), 1e-4));
    float depth = moments.x * smoothstep(-spread, spread, means.x - place.z);
    darkness = vec4(0.0, 0.0, 0.0, DARKNESS * sunShare * (1.0 - exp(-depth)));
}
