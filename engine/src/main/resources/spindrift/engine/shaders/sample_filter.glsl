// Reads a shaded sample, smoothing silhouettes from the depth buffer's own shape
// (after Reshetov, "Morphological Antialiasing", 2009). Shading is filtered already, and is left sharp.
// variants: SMOOTH_EDGES DEFOCUS

uniform sampler2D radiance;
uniform sampler2D depth;

#ifdef SMOOTH_EDGES

// Neighbours whose depths differ by this factor lie on either side of a silhouette.
const float SILHOUETTE = 1.04;
const int LONGEST_STEP = 24;

// The depth is unfiltered, and in llvmpipe this costs less than texelFetch.
float depthAt(ivec2 pixel) {
    return textureLod(depth, (vec2(pixel) + 0.5) * (1.0 / vec2(textureSize(depth, 0))), 0.0).r;
}

// Follows an edge both ways. Gives the lengths of the two runs, and how each ends:
// 1 where the other side takes over this pixel's row, -1 where this side takes over the other's, 0 for no end.
void follow(ivec2 pixel, ivec2 across, float here, float there, out vec2 lengths, out vec2 ends) {
    ivec2 along = across.yx;
    float border = sqrt(here * there);
    bool nearSide = here > there;
    lengths = vec2(0.5);
    ends = vec2(0.0);
    bool isEdge = max(here, there) > SILHOUETTE * min(here, there);
    for (int reach = 1; reach <= (isEdge ? LONGEST_STEP : 0) && ends.x * ends.y == 0.0; reach++) {
        ivec2 offset = reach * along;
        vec2 own = vec2(depthAt(pixel - offset), depthAt(pixel + offset));
        vec2 other = vec2(depthAt(pixel + across - offset), depthAt(pixel + across + offset));
        vec2 lost = abs(vec2(greaterThan(own, vec2(border))) - float(nearSide));
        vec2 gained = abs(vec2(greaterThan(other, vec2(border))) - float(!nearSide));
        ends += (1.0 - abs(ends)) * (lost - gained * (1.0 - lost));
        lengths += 1.0 - abs(ends);
    }
}

vec3 smoothed(ivec2 pixel) {
    float here = depthAt(pixel);
    ivec2 across = ivec2(0, 1);
    float there = here;
    float strongest = 0.0;
    for (int side = 0; side < 4; side++) {
        ivec2 offset = (side < 2 ? ivec2(0, 1) : ivec2(1, 0)) * (1 - 2 * (side & 1));
        float neighbour = depthAt(pixel + offset);
        // Most silhouettes at sea are nearly level, so a tie goes to the rows above and below.
        float contrast = abs(neighbour - here) / (neighbour + here + 1e-20) * (side < 2 ? 1.0 : 0.7);
        if (contrast > strongest) {
            strongest = contrast;
            across = offset;
            there = neighbour;
        }
    }
    vec2 lengths;
    vec2 ends;
    follow(pixel, across, here, there, lengths, ends);
    // The true edge runs from half a pixel inside at a lost end to the pixel's border at the step's middle.
    float nearestEnd = lengths.x < lengths.y ? ends.x : ends.y;
    float cover = max(nearestEnd, 0.0) * (0.5 - min(lengths.x, lengths.y) / (lengths.x + lengths.y));
    vec3 own = texelFetch(radiance, pixel, 0).rgb;
    return cover > 0.0 ? mix(own, texelFetch(radiance, pixel + across, 0).rgb, cover) : own;
}

#elif defined(DEFOCUS)

// A sample is seen from one point of the aperture, and stands for the part about it. Blurring it by that part's own
// circle of confusion fills the gaps between samples.
uniform float spread;
uniform float focus;
uniform float turn;

// As in view.glsl.
const float NEAR = 0.05;
const float GOLDEN_ANGLE = 2.399963;
const int TAPS = 10;
// Discs must overlap a little to cover a plane.
const float OVERLAP = 1.25;

float confusion(vec2 uv) {
    return OVERLAP * spread * abs(textureLod(depth, uv, 0.0).r / NEAR - 1.0 / focus);
}

vec3 smoothed(ivec2 pixel) {
    vec2 texel = 1.0 / vec2(textureSize(radiance, 0));
    vec2 middle = (vec2(pixel) + 0.5) * texel;
    float radius = confusion(middle);
    vec4 sum = vec4(texelFetch(radiance, pixel, 0).rgb, 1.0);
    for (int tap = 1; tap <= TAPS; tap++) {
        float reach = radius * sqrt(float(tap) / float(TAPS));
        float angle = GOLDEN_ANGLE * float(tap) + turn;
        vec2 uv = middle + reach * vec2(cos(angle), sin(angle)) * texel;
        // What is sharper than this does not spread so far.
        sum += clamp(confusion(uv) - reach + 1.0, 0.0, 1.0) * vec4(textureLod(radiance, uv, 0.0).rgb, 1.0);
    }
    return sum.rgb / sum.a;
}

#else

vec3 smoothed(ivec2 pixel) {
    return texelFetch(radiance, pixel, 0).rgb;
}

#endif
