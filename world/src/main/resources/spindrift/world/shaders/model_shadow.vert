// Places a figure in one tile of the actors' shadow map.
#include "engine/actor_shadow_view.glsl"
#include "world/skinning.glsl"

uniform int tile;

layout(location = 0) out vec2 uv;

void main() {
    uv = restUv;
    gl_Position = vec4(toCastClip(tile, bentPosition(blendedJoint())), 1.0);
}
