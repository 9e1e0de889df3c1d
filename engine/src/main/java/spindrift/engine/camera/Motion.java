package spindrift.engine.camera;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;

/** A point that moves over a shot: the eye, or what it looks at. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Motion.Keyed.class, name = "keyed"),
        @JsonSubTypes.Type(value = Motion.Sampled.class, name = "sampled"),
        @JsonSubTypes.Type(value = Motion.Dolly.class, name = "dolly"),
        @JsonSubTypes.Type(value = Motion.Orbit.class, name = "orbit"),
        @JsonSubTypes.Type(value = Motion.Crane.class, name = "crane"),
        @JsonSubTypes.Type(value = Motion.Lifted.class, name = "lifted")
    })
public sealed interface Motion {
    /** Prepares the function from seconds into the shot to position. Keep it: a dolly measures its path first. */
    DoubleFunction<Vec3> positions();

    /** The function from seconds to the unit direction of its path, if it has one to look along. */
    default Optional<DoubleFunction<Vec3>> directions() {
        return Optional.empty();
    }

    static Motion fixed(Vec3 point) {
        return Keyed.through(new TreeMap<>(Map.of(0.0, point)));
    }

    /** Through keys, overshooting on no axis. */
    record Keyed(@JsonProperty("x") Curve x, @JsonProperty("y") Curve y, @JsonProperty("z") Curve z) implements Motion {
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
    record Sampled(@JsonProperty("rate") FrameRate rate, @JsonProperty("first") long first, @JsonProperty("points") List<Vec3> points) implements Motion {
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

    /**
     * Along a smooth path, as far as its speed has carried it. It rests at the last point, unless it loops back to the
     * first. Before the shot it comes in straight.
     */
    record Dolly(@JsonProperty("points") List<Vec3> points, @JsonProperty("speedMps") Curve speedMps, @JsonProperty("loop") boolean loop) implements Motion {
        public Dolly {
            points = List.copyOf(points);
            if (points.size() < 2 || speedMps.extremes().anyMatch(speed -> speed < 0)) {
                throw new IllegalArgumentException("A dolly has at least two points, and never runs backwards");
            }
        }

        @Override
        public DoubleFunction<Vec3> positions() {
            Rail rail = new Rail(points, loop);
            return timeS -> rail.positionAt(speedMps.integral(0, timeS));
        }

        @Override
        public Optional<DoubleFunction<Vec3>> directions() {
            Rail rail = new Rail(points, loop);
            return Optional.of(timeS -> rail.directionAt(speedMps.integral(0, timeS)));
        }
    }

    /** About a fixed point. */
    record Orbit(@JsonProperty("middleM") Vec3 middleM, @JsonProperty("circling") Circling circling) implements Motion {
        @Override
        public DoubleFunction<Vec3> positions() {
            return timeS -> middleM.plus(circling.offsetM(timeS));
        }
    }

    /** The tip of an arm that swings to a bearing, and lifts to an angle above the level. */
    record Crane(@JsonProperty("baseM") Vec3 baseM, @JsonProperty("armM") Curve armM, @JsonProperty("swingDeg") Curve swingDeg, @JsonProperty("liftDeg") Curve liftDeg) implements Motion {
        @Override
        public DoubleFunction<Vec3> positions() {
            return timeS -> baseM.plus(
                    Vec3.ofBearing(swingDeg.at(timeS), liftDeg.at(timeS)).times(armM.at(timeS)));
        }
    }

    /** Another motion, raised by a clamp. */
    record Lifted(@JsonProperty("below") Motion below, @JsonProperty("liftM") Curve liftM) implements Motion {
        @Override
        public DoubleFunction<Vec3> positions() {
            DoubleFunction<Vec3> unlifted = below.positions();
            return timeS -> unlifted.apply(timeS).plus(Vec3.UP.times(liftM.at(timeS)));
        }

        /** The view does not nod at every wave that it is lifted over. */
        @Override
        public Optional<DoubleFunction<Vec3>> directions() {
            return below.directions();
        }
    }
}
