package spindrift.world.weather;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.curve.RunningIntegral;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;

/**
 * The distance that a scene's wind has carried the air. It is the wind at the scene's start times the world's clock,
 * plus the integral of the difference from that wind since the start. So it is continuous when the wind changes, and
 * scenes with the same steady wind share their clouds and foam.
 */
final class WindRun {
    private final Curve speedMps;
    private final Curve fromDeg;
    private final Time start;
    private final Vec2 prevailingMps;
    private final RunningIntegral extraEastM;
    private final RunningIntegral extraSouthM;

    WindRun(Curve speedMps, Curve fromDeg, Time start) {
        this.speedMps = speedMps;
        this.fromDeg = fromDeg;
        this.start = start;
        prevailingMps = velocityAt(0);
        DoubleStream keyTimesS = Stream.of(speedMps, fromDeg)
                .flatMap(curve -> curve.keys().stream())
                .mapToDouble(Keyframe::timeS)
                .filter(timeS -> timeS > 0);
        double[] knots = DoubleStream.concat(DoubleStream.of(0), keyTimesS)
                .sorted()
                .distinct()
                .toArray();
        extraEastM = new RunningIntegral(knots, timeS -> velocityAt(timeS).x() - prevailingMps.x());
        extraSouthM = new RunningIntegral(knots, timeS -> velocityAt(timeS).z() - prevailingMps.z());
    }

    Vec2 at(Time sceneTime) {
        double sinceStartS = Math.max(sceneTime.seconds(), 0);
        Vec2 extraM = new Vec2(extraEastM.at(sinceStartS), extraSouthM.at(sinceStartS));
        return prevailingMps.times(start.plus(sceneTime).seconds()).plus(extraM);
    }

    private Vec2 velocityAt(double timeS) {
        return Vec2.ofBearing(Scalars.wrapDegrees(fromDeg.at(timeS))).times(-speedMps.at(timeS));
    }
}
