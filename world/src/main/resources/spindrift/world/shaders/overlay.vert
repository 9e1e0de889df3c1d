// Two triangles over a sprite's pixels.

// Left, top, width and height, in pixels from the picture's top left corner.
uniform vec4 boxPx;
uniform vec2 picturePx;

layout(location = 0) out vec2 spritePx;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(0, 1), vec2(1, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1));

void main() {
    spritePx = CORNERS[gl_VertexID] * boxPx.zw;
    vec2 share = (boxPx.xy + spritePx) / picturePx;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}
