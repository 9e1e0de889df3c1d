// The sprites of emitters, from the buffer that ParticleSprite.java writes.
#include "engine/particle.glsl"
#include "terrain/island_shadow.glsl"

const int SPRITE_TEXELS = 8;

uniform samplerBuffer sprites;

void main() {
    int first = SPRITE_TEXELS * (gl_VertexID / 4);
    vec4 place = texelFetch(sprites, first);
    vec4 turn = texelFetch(sprites, first + 1);
    vec4 matter = texelFetch(sprites, first + 2);
    vec4 glow = texelFetch(sprites, first + 3);
    vec4 image = texelFetch(sprites, first + 4);
    vec4 light = texelFetch(sprites, first + 5);
    vec4 shape = texelFetch(sprites, first + 6);
    vec3 position = place.xyz - vec3(0.0, earthDrop(place.xz), 0.0);
    Sprite sprite = Sprite(position, place.w, turn.xyz, turn.w, matter.rgb, matter.a, glow.rgb, glow.a,
        image.x, image.y, image.z, image.w, light.x, light.y, light.z, light.w, shape.x, shape.y, shape.z,
        shape.w);
    vec4 part = texelFetch(sprites, first + 7);
    emitSprite(sprite, part.z > 0.0, vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), islandShadowAt(position));
    slice = part.xy;
}
