// A premultiplied, display-encoded sprite, pixel for pixel.

uniform sampler2D sprite;
uniform float opacity;

layout(location = 0) in vec2 spritePx;
layout(location = 0) out vec4 display;

void main() {
    display = opacity * texelFetch(sprite, ivec2(spritePx), 0);
}
