// Writes a distant plant's impostor to the G-buffer. It keeps its quad's depth, so that early-z rejects hidden pixels.
#include "terrain/gbuffer.glsl"
#include "terrain/impostor_texel.glsl"
#include "terrain/prop.glsl"

const float DISSOLVE = 0.18; // One view dissolves into the next over this fraction of the angle between them.
// Irrational steps per pixel for two dithers that differ from ditherValue: R2's swapped, and sqrt(2) - 1 and sqrt(3) - 1.
const mat2 VIEW_DITHER = mat2(0.56984029, 0.75487767, 0.41421356, 0.73205081);

in vec3 place;
flat in vec4 view;
flat in vec4 headingAndKept;
flat in vec4 tintAndSky;
flat in vec3 bend;

void main() {
    vec2 dither = fract(gl_FragCoord.xy * VIEW_DITHER);
    Texel texel = impostorTexel(place.xy, floor(view.xy + 0.5 + DISSOLVE * (dither - 0.5)), view.z);
    if (texel.gap || ditherValue() < headingAndKept.z || ditherValue() >= headingAndKept.w) {
        discard;
    }
    writeGBuffer(
        LEAF,
        tinted(texel.colour, tintAndSky.rgb),
        rotated(unpackedNormal(texel.shape.xy), headingAndKept.xy) + bend,
        texel.shape.z * tintAndSky.a,
        place.z - view.w * (2.0 * texel.shape.w - 1.0));
}
