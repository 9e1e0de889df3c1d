package spindrift.world.state;

import spindrift.core.camera.CameraPose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.weather.Weather;

/**
 * The camera, weather and sea state of one frame. It is far cheaper to compute than the frame's full state.
 *
 * @param locationM world position of the origin that the camera is relative to
 * @param action the world's action clock
 * @param weather at the camera
 */
public record Surroundings(Vec2 locationM, CameraPose camera, Time action, Weather weather, SeaState sea) {
    /** Returns the camera's world position. */
    public Vec3 eyeM() {
        return camera.position().plus(locationM.atHeight(0));
    }
}
