// Projects the land into a shadow map.
#include "terrain/shadow_view.glsl"

layout(location = 0) in vec3 point;

void main() {
    gl_Position = toShadowClip(shadowView, point);
}
