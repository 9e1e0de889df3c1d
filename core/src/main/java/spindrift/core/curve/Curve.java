package spindrift.core.curve;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;

/**
 * An animated number, interpolated through keyframes with a continuous slope and no overshoot. It eases out of the
 * first key and into the last, and is constant beyond them. A key with another {@link Easing} may add a jump or an
 * overshoot.
 *
 * @param keys at least one, in order of time
 */
public record Curve(@JsonProperty("keys") List<Keyframe> keys) {
    /**
     * A cubic is monotone if its end slopes are at most this multiple of its mean slope (Fritsch and Carlson, 1980).
     */
    private static final double MAX_SLOPE_RATIO = 3;

    public Curve {
        keys = List.copyOf(keys);
        if (keys.isEmpty()) {
            throw new IllegalArgumentException("A curve has at least one key");
        }
        double previousS = Double.NEGATIVE_INFINITY;
        for (Keyframe key : keys) {
            if (!Double.isFinite(key.timeS()) || !Double.isFinite(key.value()) || key.timeS() <= previousS) {
                throw new IllegalArgumentException("A curve's keys are finite and in order of time, unlike " + key);
            }
            previousS = key.timeS();
        }
    }

    public static Curve constant(double value) {
        return new Curve(List.of(new Keyframe(0, value)));
    }

    /** Treats the values as degrees, and adds whole turns so that each step takes the shorter way round. */
    public Curve unwrappedDegrees() {
        List<Keyframe> turned = new ArrayList<>();
        double previous = keys.get(0).value();
        for (Keyframe key : keys) {
            previous = key.value() - 360 * Math.rint((key.value() - previous) / 360);
            turned.add(new Keyframe(key.timeS(), previous, key.easing()));
        }
        return new Curve(turned);
    }

    /** Returns a curve with the same keys, each with the easing that is given for its time. */
    public Curve eased(DoubleFunction<Easing> easings) {
        return new Curve(keys.stream()
                .map(key -> new Keyframe(key.timeS(), key.value(), easings.apply(key.timeS())))
                .toList());
    }

    /** Returns this curve with its values multiplied by a factor. */
    public Curve times(double factor) {
        return new Curve(keys.stream()
                .map(key -> new Keyframe(key.timeS(), key.value() * factor, key.easing()))
                .toList());
    }

    /** Returns this curve moved later by a time, and up by a value. A constant keeps the time of its one key. */
    public Curve shifted(double laterS, double up) {
        double byS = keys.size() == 1 ? 0 : laterS;
        return new Curve(keys.stream()
                .map(key -> new Keyframe(key.timeS() + byS, key.value() + up, key.easing()))
                .toList());
    }

    /** Returns values that bound the curve: those of its keys, and the peaks of any overshooting easings. */
    public DoubleStream extremes() {
        return DoubleStream.concat(
                keys.stream().mapToDouble(Keyframe::value),
                IntStream.range(0, keys.size() - 1)
                        .boxed()
                        .flatMapToDouble(index -> DoubleStream.of(
                                        easing(index).minValue(), easing(index).maxValue())
                                .filter(eased -> eased < 0 || eased > 1)
                                .map(eased -> keys.get(index).value() + eased * rise(index))));
    }

    public double at(double timeS) {
        int index = lastKeyUpTo(timeS);
        if (isOutsideKeys(index)) {
            return keys.get(Math.max(index, 0)).value();
        }
        double from = keys.get(index).value();
        double to = keys.get(index + 1).value();
        Easing easing = easing(index);
        double fraction = fractionAt(index, timeS);
        double value =
                easing == Easing.SMOOTH ? segment(index).at(fraction) : Scalars.mix(from, to, easing.at(fraction));
        if (easing.minValue() < 0 || easing.maxValue() > 1) {
            return value;
        }
        // Rounding alone could carry the value past a key that sits on a limit.
        return Scalars.clamp(value, Math.min(from, to), Math.max(from, to));
    }

    /** Returns the exact integral over time. The cost is linear in the number of keys in the interval. */
    public double integral(double fromS, double toS) {
        if (toS < fromS) {
            return -integral(toS, fromS);
        }
        double sum = 0;
        double startS = fromS;
        for (int index = lastKeyUpTo(fromS); startS < toS; index++) {
            double endS =
                    index + 1 < keys.size() ? Math.min(toS, keys.get(index + 1).timeS()) : toS;
            sum += areaWithin(index, startS, endS);
            startS = endS;
        }
        return sum;
    }

    private double areaWithin(int index, double fromS, double toS) {
        if (isOutsideKeys(index)) {
            return at(fromS) * (toS - fromS);
        }
        Easing easing = easing(index);
        if (easing != Easing.SMOOTH) {
            double area = easing.integralTo(fractionAt(index, toS)) - easing.integralTo(fractionAt(index, fromS));
            return keys.get(index).value() * (toS - fromS) + area * rise(index) * spanS(index);
        }
        Cubic cubic = segment(index);
        return (cubic.integralTo(fractionAt(index, toS)) - cubic.integralTo(fractionAt(index, fromS))) * spanS(index);
    }

    /** Returns the index of the last key at or before a time, or -1. */
    private int lastKeyUpTo(double timeS) {
        int low = -1;
        int high = keys.size();
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (keys.get(middle).timeS() <= timeS) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean isOutsideKeys(int index) {
        return index < 0 || index == keys.size() - 1;
    }

    private Cubic segment(int index) {
        double spanS = spanS(index);
        return Cubic.between(
                keys.get(index).value(), keys.get(index + 1).value(), slope(index) * spanS, slope(index + 1) * spanS);
    }

    private double slope(int index) {
        if (isOutsideKeys(index - 1) || isOutsideKeys(index)) {
            return 0;
        }
        if (easing(index - 1) != Easing.SMOOTH) {
            return limitedSlope(easing(index - 1).lastSlope() * meanSlope(index - 1), index);
        }
        if (easing(index) != Easing.SMOOTH) {
            return limitedSlope(easing(index).firstSlope() * meanSlope(index), index - 1);
        }
        return Cubic.monotoneSlope(rise(index - 1), spanS(index - 1), rise(index), spanS(index));
    }

    /** Clamps an eased neighbour's slope, so that the smooth segment that adopts it does not overshoot. */
    private double limitedSlope(double slope, int index) {
        double steepest = MAX_SLOPE_RATIO * meanSlope(index);
        return Scalars.clamp(slope, Math.min(steepest, 0), Math.max(steepest, 0));
    }

    /** Returns the easing of the segment that follows a key. */
    private Easing easing(int index) {
        return keys.get(index + 1).easing();
    }

    private double meanSlope(int index) {
        return rise(index) / spanS(index);
    }

    private double fractionAt(int index, double timeS) {
        return (timeS - keys.get(index).timeS()) / spanS(index);
    }

    private double spanS(int index) {
        return keys.get(index + 1).timeS() - keys.get(index).timeS();
    }

    private double rise(int index) {
        return keys.get(index + 1).value() - keys.get(index).value();
    }
}
