package spindrift.engine.camera;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;

/** A point that moves over a shot: the eye, or what it looks at. */
public sealed interface Motion {
    /** Prepares the function from seconds into the shot to position. Keep it: a dolly measures its path first. */
    DoubleFunction<Vec3> positions();

    static Motion fixed(Vec3 point) {
        return Keyed.through(new TreeMap<>(Map.of(0.0, point)));
    }

    /** Through keys, overshooting on no axis. */
    record Keyed(Curve x, Curve y, Curve z) implements Motion {
        /** From positions by their time in seconds. */
        public static Keyed through(SortedMap<Double, Vec3> points) {
            return new Keyed(axis(points, Vec3::x), axis(points, Vec3::y), axis(points, Vec3::z));
        }

        private static Curve axis(SortedMap<Double, Vec3> points, ToDoubleFunction<Vec3> coordinate) {
            return new Curve(points.entrySet().stream()
                    .map(point -> new Key(point.getKey(), coordinate.applyAsDouble(point.getValue())))
                    .toList());
        }

        public Vec3 at(double timeS) {
            return new Vec3(x.at(timeS), y.at(timeS), z.at(timeS));
        }

        @Override
        public DoubleFunction<Vec3> positions() {
            return this::at;
        }
    }

    /** Sampled at every frame from {@code first}. Between frames it moves as keys do, and past its ends it keeps its velocity. */
    record Sampled(FrameRate rate, long first, List<Vec3> points) implements Motion {
        public Sampled {
            points = List.copyOf(points);
            if (points.isEmpty()) {
                throw new IllegalArgumentException("A sampled motion has at least one point");
            }
        }

        @Override
        public DoubleFunction<Vec3> positions() {
            return timeS -> keysAround(timeS).at(timeS);
        }

        private Keyed keysAround(double timeS) {
            long before = (long) Math.floor(timeS * rate.perSecond());
            SortedMap<Double, Vec3> near = new TreeMap<>();
            for (long frame = before - 1; frame <= before + 2; frame++) {
                near.put(rate.secondsAt(frame), pointAt(frame - first));
            }
            return Keyed.through(near);
        }

        private Vec3 pointAt(long index) {
            int end = (int) Math.min(Math.max(index, 0), points.size() - 1);
            if (index == end || points.size() == 1) {
                return points.get(end);
            }
            Vec3 outwards = points.get(end).minus(points.get(end == 0 ? 1 : end - 1));
            return points.get(end).plus(outwards.times((double) Math.abs(index - end)));
        }
    }

    /** Constant speed along a smooth path. It rests at the last point, unless it loops back to the first. */
    record Dolly(List<Vec3> points, double speedMps, boolean loop) implements Motion {
        public Dolly {
            points = List.copyOf(points);
            if (points.size() < 2 || !(speedMps > 0)) {
                throw new IllegalArgumentException("A dolly has at least two points and a speed above 0");
            }
        }

        @Override
        public DoubleFunction<Vec3> positions() {
            Rail rail = new Rail(points, loop);
            return timeS -> rail.positionAt(timeS * speedMps);
        }

        /** The function from seconds to the unit direction of travel. */
        DoubleFunction<Vec3> directions() {
            Rail rail = new Rail(points, loop);
            return timeS -> rail.directionAt(timeS * speedMps);
        }
    }
}
