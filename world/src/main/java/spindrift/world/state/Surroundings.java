package spindrift.world.state;

import spindrift.core.camera.CameraPose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.weather.Weather;

/**
 * One frame's camera, the weather at that camera, the sea state and the world's action clock. It is far cheaper to
 * compute than the frame's full state. The camera is relative to the world position {@code locationM}.
 */
public record Surroundings(Vec2 locationM, CameraPose camera, Time action, Weather weather, SeaState sea) {
    /** Returns the camera's world position. */
    public Vec3 eyeM() {
        return camera.position().plus(locationM.atHeight(0));
    }
}
