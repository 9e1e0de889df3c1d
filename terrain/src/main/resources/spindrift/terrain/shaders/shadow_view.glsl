// The orthographic projection of one of an island's shadow maps. Set by ShadowView.java.

struct ShadowView {
    vec3 across;
    vec3 up;
    vec3 sun;
    vec2 middle;
    // z is the whole depth range.
    vec3 halfSize;
};

uniform ShadowView shadowView;

// Depth is reversed, as in a camera's view: it grows towards the sun.
vec4 toShadowClip(ShadowView view, vec3 point) {
    vec3 place = vec3(vec2(dot(point, view.across), dot(point, view.up)) - view.middle, dot(point, view.sun));
    return vec4(place / view.halfSize + vec3(0.0, 0.0, 0.5), 1.0);
}
