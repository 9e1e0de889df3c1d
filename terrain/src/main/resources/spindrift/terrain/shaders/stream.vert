// Transforms the surface mesh of an island's streams and lakes.
#include "terrain/island_view.glsl"

const float MOUTH_DIP = 0.3, MOUTH_HEIGHT = 0.2; // In metres: how far a stream dips, and the height where it starts to.

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 flowAtPlace;
layout(location = 2) in vec3 normalAtPlace;

layout(location = 0) out vec3 point;
layout(location = 1) out vec4 flow;
layout(location = 2) out vec3 sheetNormal;

void main() {
    // At its mouth a stream dips under the sea, which then takes over with no dry gap between them.
    point = place - vec3(0.0, MOUTH_DIP * fadeOut(0.0, MOUTH_HEIGHT, place.y), 0.0);
    flow = flowAtPlace;
    sheetNormal = normalAtPlace;
    gl_Position = toClip(fromEye(point));
}
