package spindrift.engine.camera;

import spindrift.engine.curve.Curve;

/**
 * A camera's whole move as plain data. Its times count from the shot's start.
 *
 * @param rollDeg positive dips the camera's right side
 */
public record CameraTrack(Motion eye, Aim aim, Curve rollDeg, Curve lensMm) {
    public CameraTrack {
        if (aim instanceof Aim.Ahead && !(eye instanceof Motion.Dolly)) {
            throw new IllegalArgumentException("Only a dolly has a path to look along");
        }
    }
}
