// Projects a model into one tile of the actors' shadow atlas.
#include "engine/actor_shadow_view.glsl"
#include "world/skinning.glsl"

uniform int tile;

layout(location = 0) out vec2 uv;

void main() {
    uv = restUv;
    gl_Position = vec4(toActorShadowClip(tile, skinnedPosition(blendedJoint())), 1.0);
}
