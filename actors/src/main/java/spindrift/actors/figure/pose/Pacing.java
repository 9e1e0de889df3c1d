package spindrift.actors.figure.pose;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** A plan of stances for a person who walks a path in both directions. At each end they stop, wait and turn round. */
public final class Pacing implements DoubleFunction<Stance> {
    public static final double STEP_S = 0.58;

    private static final double SPEED_MPS = 1;
    private static final double SPEEDING_UP_S = 0.9;
    private static final double TURN_S = 2.4;

    /** How far ahead and behind they look for their direction, which rounds their turn at a corner. */
    private static final double LOOK_M = 0.4;

    private final List<Vec2> pathM;
    private final double lengthM;
    private final double waitS;
    private final double phase;

    /** Creates a plan that starts a fraction of the way through a round trip. */
    public Pacing(List<Vec2> pathM, double waitS, double phase) {
        this.pathM = List.copyOf(pathM);
        this.waitS = waitS;
        this.phase = phase;
        lengthM = IntStream.range(1, pathM.size())
                .mapToDouble(point -> pathM.get(point).distanceTo(pathM.get(point - 1)))
                .sum();
    }

    @Override
    public Stance apply(double timeS) {
        double steadyS = lengthM / SPEED_MPS;
        double walkS = steadyS + SPEEDING_UP_S;
        double legS = walkS + waitS + TURN_S;
        double legs = timeS / legS + 2 * phase;
        double done = Math.floor(legs);
        double intoS = (legs - done) * legS;
        double walkedM = SPEED_MPS * (easedS(intoS) - easedS(intoS - steadyS));
        double alongM = done % 2 == 0 ? walkedM : lengthM - walkedM;
        double firstDeg = pathM.get(1).minus(pathM.get(0)).bearingDeg();
        double pathDeg =
                pointAt(alongM + LOOK_M).minus(pointAt(alongM - LOOK_M)).bearingDeg();
        double turns = done + Scalars.clamp((intoS - legS + TURN_S) / TURN_S, 0, 1);
        return new Stance(
                pointAt(alongM), firstDeg + Math.IEEEremainder(pathDeg - firstDeg, 360) + 180 * turns, 0.09, 0);
    }

    /** Returns the time at full speed that covers the same distance as speeding up from rest. */
    private static double easedS(double timeS) {
        double risingS = Scalars.clamp(timeS, 0, SPEEDING_UP_S);
        return risingS * risingS / (2 * SPEEDING_UP_S) + Math.max(timeS - SPEEDING_UP_S, 0);
    }

    private Vec2 pointAt(double alongM) {
        double leftM = Math.max(alongM, 0);
        for (int point = 1; point < pathM.size(); point++) {
            Vec2 stepM = pathM.get(point).minus(pathM.get(point - 1));
            if (leftM < stepM.length()) {
                return pathM.get(point - 1).plus(stepM.times(leftM / stepM.length()));
            }
            leftM -= stepM.length();
        }
        return pathM.get(pathM.size() - 1);
    }
}
