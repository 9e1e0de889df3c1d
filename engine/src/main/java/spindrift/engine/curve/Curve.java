package spindrift.engine.curve;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.math.Scalars;

/**
 * A number over time that passes through its keys with no jump in slope, and between two keys stays between their
 * values. It eases out of the first key and into the last, and holds beyond them.
 *
 * @param keys at least one, in order of time
 */
public record Curve(List<Key> keys) {
    public Curve {
        keys = List.copyOf(keys);
        if (keys.isEmpty()) {
            throw new IllegalArgumentException("A curve has at least one key");
        }
        double previousS = Double.NEGATIVE_INFINITY;
        for (Key key : keys) {
            if (!Double.isFinite(key.timeS()) || !Double.isFinite(key.value()) || key.timeS() <= previousS) {
                throw new IllegalArgumentException("A curve's keys are finite and in order of time, unlike " + key);
            }
            previousS = key.timeS();
        }
    }

    public static Curve constant(double value) {
        return new Curve(List.of(new Key(0, value)));
    }

    /** This curve read as degrees, with whole turns added to keys so that it goes the short way between them. */
    public Curve theShortWay() {
        List<Key> turned = new ArrayList<>();
        double previous = keys.get(0).value();
        for (Key key : keys) {
            previous = key.value() - 360 * Math.rint((key.value() - previous) / 360);
            turned.add(new Key(key.timeS(), previous));
        }
        return new Curve(turned);
    }

    public double at(double timeS) {
        int index = lastKeyUpTo(timeS);
        if (holds(index)) {
            return keys.get(Math.max(index, 0)).value();
        }
        double from = keys.get(index).value();
        double to = keys.get(index + 1).value();
        // Rounding alone could carry the value past a key that sits on a limit.
        return Scalars.clamp(piece(index).at(share(index, timeS)), Math.min(from, to), Math.max(from, to));
    }

    /** The exact integral over time. It costs as much as there are keys between the two times. */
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
        if (holds(index)) {
            return at(fromS) * (toS - fromS);
        }
        Cubic piece = piece(index);
        return (piece.areaTo(share(index, toS)) - piece.areaTo(share(index, fromS))) * spanS(index);
    }

    /** -1 before the first key. */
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

    private boolean holds(int index) {
        return index < 0 || index == keys.size() - 1;
    }

    private Cubic piece(int index) {
        double spanS = spanS(index);
        return Cubic.between(
                keys.get(index).value(), keys.get(index + 1).value(), slope(index) * spanS, slope(index + 1) * spanS);
    }

    private double slope(int index) {
        if (holds(index - 1) || holds(index)) {
            return 0;
        }
        return Cubic.monotoneSlope(rise(index - 1), spanS(index - 1), rise(index), spanS(index));
    }

    private double share(int index, double timeS) {
        return (timeS - keys.get(index).timeS()) / spanS(index);
    }

    private double spanS(int index) {
        return keys.get(index + 1).timeS() - keys.get(index).timeS();
    }

    private double rise(int index) {
        return keys.get(index + 1).value() - keys.get(index).value();
    }
}
