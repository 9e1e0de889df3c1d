// Places a vertex of an InkMesh, moved outwards so that its triangle holds the whole of an anti-aliased edge.
#include "world/chart_sheet.glsl"

// A place, and the direction in which it moves out.
layout(location = 0) in vec4 placement;
// The same in the line's own frame, along it and across it. For a text, it is a texel of the atlas.
layout(location = 1) in vec4 frame;
layout(location = 2) in vec4 shapeIn;
layout(location = 3) in vec4 pigmentIn;

layout(location = 0) out vec2 local;
layout(location = 1) out vec4 shape;
layout(location = 2) out vec4 pigment;

void main() {
    vec3 position = fromEye(placement.xy);
    // A pixel's longer side on the sheet.
    float pixel = pixelAngle * dot(position, position) / (-position.y * metresAPoint);
    local = frame.xy + frame.zw * pixel;
    shape = shapeIn;
    pigment = pigmentIn;
    gl_Position = toClip(fromEye(placement.xy + placement.zw * pixel));
}
