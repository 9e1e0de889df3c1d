// Gives a shadow map the depth of a plant's picture.
#include "terrain/impostor_texel.glsl"

// The picture is not from quite the sun's direction, so it is set back by this share of the radius, lest it shade lit leaves.
const float SETBACK = 0.08;
// Nor is it from quite the sun's height, so near a change of view the two are mixed, and the shadow does not jump.
const float DISSOLVE = 0.5;

in vec2 place;
flat in vec4 view;

void main() {
    vec2 dither = fract(gl_FragCoord.xy * mat2(0.56984029, 0.75487767, 0.41421356, 0.73205081));
    Texel texel = impostorTexel(place, floor(view.xy + 0.5 + DISSOLVE * (dither - 0.5)), view.z);
    if (texel.gap) {
        discard;
    }
    gl_FragDepth = gl_FragCoord.z + view.w * (2.0 * texel.shape.w - 1.0 - SETBACK);
}
