// Places the sheet of an island's streams and lakes.
#include "terrain/island_view.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 flowAtPlace;
layout(location = 2) in vec3 normalAtPlace;

layout(location = 0) out vec3 point;
layout(location = 1) out vec4 flow;
layout(location = 2) out vec3 sheetNormal;

void main() {
    point = place;
    flow = flowAtPlace;
    sheetNormal = normalAtPlace;
    gl_Position = toClip(fromEye(place));
}
