package spindrift.world.voyage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.world.film.Steering;

/** Interpolates a ship's recorded poses with smooth curves, and holds the last. */
final class Playback {
    private final Vec2 originM;
    private final double firstS;
    private final double lastS;
    private final Curve x;
    private final Curve z;
    private final Curve headingDeg;
    private final List<Curve> attitude;

    Playback(List<Steering.Fix> fixes, Vec2 originM) {
        this.originM = originM;
        firstS = fixes.get(0).timeS();
        lastS = fixes.get(fixes.size() - 1).timeS();
        x = curveOf(fixes, false, fix -> fix.atM().x());
        z = curveOf(fixes, false, fix -> fix.atM().z());
        headingDeg = curveOf(fixes, true, Steering.Fix::headingDeg);
        attitude = fixes.stream().allMatch(fix -> fix.attitude().isPresent())
                ? List.of(
                        curveOf(
                                fixes,
                                false,
                                fix -> fix.attitude().orElseThrow().heightM()),
                        curveOf(
                                fixes,
                                false,
                                fix -> fix.attitude().orElseThrow().pitchDeg()),
                        curveOf(fixes, true, fix -> fix.attitude().orElseThrow().rollDeg()))
                : List.of();
    }

    /** Builds a curve with an extrapolated key beyond each end, so that it does not ease in and out. */
    private static Curve curveOf(List<Steering.Fix> fixes, boolean angle, ToDoubleFunction<Steering.Fix> value) {
        Curve stated = new Curve(fixes.stream()
                .map(fix -> new Key(fix.timeS(), value.applyAsDouble(fix)))
                .toList());
        List<Key> keys = new ArrayList<>((angle ? stated.theShortWay() : stated).keys());
        if (keys.size() > 1) {
            keys.add(beyond(keys.get(keys.size() - 1), keys.get(keys.size() - 2)));
            keys.add(0, beyond(keys.get(0), keys.get(1)));
        }
        return new Curve(keys);
    }

    private static Key beyond(Key end, Key inner) {
        return new Key(2 * end.timeS() - inner.timeS(), 2 * end.value() - inner.value());
    }

    private double read(Curve curve, double sceneS) {
        return curve.at(Scalars.clamp(sceneS, firstS, lastS));
    }

    private Vec2 placeM(double sceneS) {
        return originM.plus(new Vec2(read(x, sceneS), read(z, sceneS)));
    }

    Way wayAt(double sceneS, Body body) {
        double heading = read(headingDeg, sceneS);
        double nextS = sceneS + Voyage.TICK_S;
        double speedMps = placeM(nextS).minus(placeM(sceneS)).dot(Vec2.ofBearing(heading)) / Voyage.TICK_S;
        double throttle = Scalars.clamp(Seamanship.resistance(speedMps / body.topSpeedMps()), -1, 1);
        return new Way(
                placeM(sceneS), heading, speedMps, (read(headingDeg, nextS) - heading) / Voyage.TICK_S, throttle, 0, 0);
    }

    Optional<Steering.Attitude> attitudeAt(double sceneS) {
        return Optional.of(attitude)
                .filter(curves -> !curves.isEmpty())
                .map(curves -> new Steering.Attitude(
                        read(curves.get(0), sceneS), read(curves.get(1), sceneS), read(curves.get(2), sceneS)));
    }
}
