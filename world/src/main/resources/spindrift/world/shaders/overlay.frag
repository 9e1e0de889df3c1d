// Draws a premultiplied, display-encoded sprite: texel for pixel, or magnified with filtering.
// variants: MAGNIFIED

uniform sampler2D sprite;
uniform float opacity;

layout(location = 0) in vec2 texel;
layout(location = 0) out vec4 display;

void main() {
#ifdef MAGNIFIED
    display = opacity * textureLod(sprite, texel / vec2(textureSize(sprite, 0)), 0.0);
#else
    display = opacity * texelFetch(sprite, ivec2(texel), 0);
#endif
}
