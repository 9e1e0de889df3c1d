// A quad that holds the moon and its halo.
#include "engine/view.glsl"

const float SPRITE_RADII = 14.0;

// Right and up across its face, and the direction towards it.
uniform vec3 moonAxes[3];
uniform float moonRadius;

// The offset from its centre, in radii.
layout(location = 0) out vec2 within;

void main() {
    within = SPRITE_RADII * (2.0 * quadCorner(gl_VertexID % 6) - 1.0);
    vec4 clip = toClip(moonAxes[2] + moonRadius * (moonAxes[0] * within.x + moonAxes[1] * within.y));
    gl_Position = vec4(clip.xy, 0.0, clip.w);
}
