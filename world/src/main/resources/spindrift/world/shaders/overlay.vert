// A quad over a sprite's pixels.

// Left, top, width and height, in the sprite's texels from the image's top left corner.
uniform vec4 boxTexels;
uniform vec2 imageTexels;

layout(location = 0) out vec2 texel;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(0, 1), vec2(1, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1));

void main() {
    texel = CORNERS[gl_VertexID] * boxTexels.zw;
    vec2 share = (boxTexels.xy + texel) / imageTexels;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}
