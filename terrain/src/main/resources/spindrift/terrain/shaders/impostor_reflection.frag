// Draws a plant's impostor into the sea's planar reflection.
#include "engine/hash.glsl"
#include "terrain/impostor_texel.glsl"
#include "terrain/island_view.glsl"
#include "terrain/prop.glsl"
#include "terrain/reflection.glsl"

// One view dissolves into the next over this fraction of the angle between them. Waves blur the dither.
const float DISSOLVE = 0.5;

in vec3 point;
in vec2 place;
flat in vec3 view;
flat in vec2 heading;
flat in vec4 tintAndSky;

void main() {
    float dither = fract(dot(gl_FragCoord.xy, R2_DITHER)) - 0.5;
    Texel texel = impostorTexel(place, floor(view.xy + 0.5 + DISSOLVE * dither), view.z);
    if (texel.gap) {
        discard;
    }
    vec3 root = tinted(texel.colour, tintAndSky.rgb);
    writeReflection(fromEye(point), point.y, root * root, rotated(unpackedNormal(texel.shape.xy), heading),
        texel.shape.z * tintAndSky.a);
}
