// Fills each marked pixel from unmarked ones. Those are never written, so the order of the work cannot matter.
#include "engine/non_finite.glsl"

layout(rgba16f, binding = 0) uniform image2D picture;

uniform bool normalised;

// The mean of the finite pixels among the eight neighbours. Within a larger hole it looks twice as far each time.
vec3 meanAround(ivec2 pixel) {
    ivec2 size = imageSize(picture);
    vec4 sum = vec4(0.0);
    for (int reach = 1; sum.a == 0.0 && reach < 2 * max(size.x, size.y); reach *= 2) {
        for (int cell = 0; cell < 9; cell++) {
            ivec2 other = clamp(pixel + reach * (ivec2(cell % 3, cell / 3) - 1), ivec2(0), size - 1);
            if (!isMarked(other)) {
                sum += vec4(imageLoad(picture, other).rgb, 1.0);
            }
        }
    }
    return sum.rgb / max(sum.a, 1.0);
}

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    for (uint bits = marks[tileIndex(tile)]; bits != 0u; bits &= bits - 1u) {
        ivec2 pixel = pixelOf(tile, findLSB(bits));
        vec3 mean = meanAround(pixel);
        imageStore(picture, pixel, vec4(normalised && mean != vec3(0.0) ? normalize(mean) : mean, 1.0));
    }
}
