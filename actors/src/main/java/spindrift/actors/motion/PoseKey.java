package spindrift.actors.motion;

import spindrift.core.math.Vec3;

/** A position and three angles at a time of the scene. */
public record PoseKey(double timeS, Vec3 atM, double headingDeg, double pitchDeg, double rollDeg) {}
