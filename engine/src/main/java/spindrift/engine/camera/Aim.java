package spindrift.engine.camera;

import spindrift.engine.curve.Curve;

/** The direction that a camera points in during a shot. */
public sealed interface Aim {
    /** Aims by bearing, clockwise from north, and by elevation above the horizon. */
    record Angles(Curve yawDeg, Curve pitchDeg) implements Aim {}

    /** Aims at a moving point, which the eye must not reach. */
    record LookAt(Motion target) implements Aim {}

    /** Aims along the path of the dolly that carries the eye. */
    record Ahead() implements Aim {}

    /** Aims by imported forward and up vectors of any length. Only this aim can loop with no twist. */
    record Axes(Motion forward, Motion up) implements Aim {}
}
