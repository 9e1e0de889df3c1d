// Writes an impostor's depth to a shadow map.
#include "terrain/impostor_texel.glsl"

// The view is not quite from the sun, so it is pushed back by this fraction of the radius, to avoid self-shadowing.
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
