// Gives a shadow map the depth of a plant's picture.
#include "terrain/impostor_texel.glsl"

// The picture is not from quite the sun's direction, so it is set back by this share of the radius, lest it shade lit leaves.
const float SETBACK = 0.08;

in vec2 place;
flat in vec4 view;

void main() {
    Texel texel = impostorTexel(place, floor(view.xy + 0.5), view.z);
    if (texel.gap) {
        discard;
    }
    gl_FragDepth = gl_FragCoord.z + view.w * (2.0 * texel.shape.w - 1.0 - SETBACK);
}
