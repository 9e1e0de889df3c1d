// One of the sheets of water that a bow throws aside. It is a grid, along the bow and by the time of flight.
// variants: ACTOR_SHADOWS SHORE
#include "engine/lighting.glsl"
#include "ocean/bow_flight.glsl"

const ivec2 GRID = ivec2(41, 25); // Vertices along each side. Must match BowWave.java.
const float LOCAL_GAIN = 0.6;

// The side, which is -1 or 1, and the layer, from 0 for the highest.
uniform vec2 sheet;
// Fades the sheet out with range.
uniform float presence;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 coordinates;
// The place along the bow, the fraction of the flight, and the amount of water.
layout(location = 3) out vec3 progress;
layout(location = 4) out vec3 sunlit;
layout(location = 5) out vec3 skylit;

void main() {
    const float STEP = 0.02;
    vec2 place = vec2(gl_VertexID % GRID.x, gl_VertexID / GRID.x) / vec2(GRID - 1);
    Launch launch = steadyLaunch(sheet.x, place.x);
    float gain = 1.0 - 0.2 * sheet.y;
    float layer = sheet.y + 1.5 * (sheet.x + 1.0);
    float seconds = place.y * launch.seconds * (0.3 + 0.75 * gain);
    coordinates = sheetCoordinates(place.x, seconds, layer);
    position = flownTo(launch, coordinates, seconds, gain);

    Launch aft = launch;
    aft.place -= hull.forward * (STEP * SOURCE_LENGTH * hull.size.y);
    vec3 along = flownTo(aft, sheetCoordinates(place.x + STEP, seconds, layer), seconds, gain) - position;
    vec3 onward = flownTo(launch, sheetCoordinates(place.x, seconds + STEP, layer), seconds + STEP, gain) - position;
    normal = normalize(cross(along, onward) + 1e-9);
    progress = vec3(place, presence * launch.strength);

    Light light = evaluateLights(mediumReceiver(position, 0.0, LOCAL_GAIN));
    sunlit = light.sun / PI;
    skylit = light.sky + light.local;
    gl_Position = toClip(position);
}
