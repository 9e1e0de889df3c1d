package spindrift.engine.camera;

import spindrift.engine.curve.Curve;

/** Which way the camera points over a shot. */
public sealed interface Aim {
    /** By bearing, clockwise from north, and by elevation above the horizon. */
    record Angles(Curve yawDeg, Curve pitchDeg) implements Aim {}

    /** At a point, which the eye never touches. */
    record LookAt(Motion target) implements Aim {}

    /** Along the path of the dolly that carries the eye. */
    record Ahead() implements Aim {}

    /** By two directions of any length, as another program turned it. This alone can loop over with no twist. */
    record Axes(Motion forward, Motion up) implements Aim {}
}
