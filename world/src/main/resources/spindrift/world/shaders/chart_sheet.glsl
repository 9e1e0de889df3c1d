// Maps between a chart's sheet and the screen. Places are in points, east and south of the sheet's centre.
#include "engine/view.glsl"

uniform vec3 sheetEye;
uniform float metresAPoint;
uniform vec2 paperHalf;
uniform vec2 borderHalf;

// The distance to the coast, which is negative on land, the height in metres, the hill shade and the nearest island.
uniform sampler2D coastField;
uniform vec2 fieldHalf;

// Returns a place's position from the eye, in metres.
vec3 fromEye(vec2 place) {
    return (vec3(place.x, 0.0, place.y) - sheetEye) * metresAPoint;
}

// Returns the place that a pixel sees. A ray that misses the sheet's plane gives a distant place.
vec2 placeAt(vec2 uv) {
    vec3 ray = rayAt(uv);
    return sheetEye.xz + ray.xz * sheetEye.y / max(-ray.y, 0.02);
}

vec2 fieldUv(vec2 place) {
    return 0.5 + 0.5 * place / fieldHalf;
}

// Returns the distance outside a rectangle about the sheet's centre, which is negative inside it.
float outsideBy(vec2 place, vec2 halfSize) {
    vec2 over = abs(place) - halfSize;
    return length(max(over, 0.0)) + min(max(over.x, over.y), 0.0);
}

// Returns the share of a tent filter, from -1 to 1, that lies below a value.
float tentBelow(float value) {
    float within = clamp(value, -1.0, 1.0);
    return 0.5 + within * (1.0 - 0.5 * abs(within));
}

// Returns the share of a pixel that a line covers. Under a tent filter, a line keeps its weight wherever it lies.
float lineCover(float offset, float halfWidth, float pixel, float feather) {
    float reach = pixel + 0.5 * feather + 1e-6;
    return tentBelow((halfWidth - offset) / reach) - tentBelow((-halfWidth - offset) / reach);
}
