// The sky map's projection: stereographic about the zenith, as in SkyMapView.java.

const float SKY_MAP_HORIZON = 0.9; // The horizon's radius in the map.

// Returns a direction's position in the map, from -1 to 1.
vec2 skyMapPoint(vec3 direction) {
    return SKY_MAP_HORIZON * direction.xz / (1.0 + direction.y);
}

// Returns the direction of a position in the map. The margin past the horizon repeats the horizon.
vec3 skyMapDirection(vec2 point) {
    vec2 plane = point / max(SKY_MAP_HORIZON, length(point));
    float radiusSquared = min(dot(plane, plane), 1.0);
    return vec3(2.0 * plane.x, 1.0 - radiusSquared, 2.0 * plane.y) / (1.0 + radiusSquared);
}
