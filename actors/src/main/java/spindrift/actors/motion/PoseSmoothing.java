package spindrift.actors.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import spindrift.actors.state.FleetState;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.task.Cancellation;

/**
 * Removes the noise of rounded values and uneven time stamps from recorded poses. At each tick it fits a cubic to the
 * poses near it by weighted least squares, which keeps steady turns and the peaks of waves.
 */
public final class PoseSmoothing {
    private static final int DEGREE = 3;

    /** A longer gap, as a share of the window, is filled with a straight line, so that every fit has enough poses. */
    private static final double WIDEST_GAP = 0.25;

    /** The columns of a row. The last three are 0 for a log with no attitude. */
    private static final int TIME = 0;

    private static final int X = 1;
    private static final int Z = 2;
    private static final int HEADING = 3;
    private static final int HEIGHT = 4;
    private static final int PITCH = 5;
    private static final int ROLL = 6;
    private static final int COLUMNS = 7;

    private PoseSmoothing() {}

    /**
     * Returns a pose for each tick from 0 to {@code untilS} that the log covers, and for the log's ends.
     *
     * @param windowS how far before and after a tick the poses of its fit lie
     */
    public static List<Steering.RecordedPose> smoothed(
            List<Steering.RecordedPose> poses, double windowS, double untilS) {
        double firstS = Math.max(poses.get(0).timeS(), 0);
        double lastS = Math.min(poses.get(poses.size() - 1).timeS(), untilS);
        if (lastS - firstS < 1.0 / FleetState.TICKS_PER_SECOND) {
            return poses;
        }
        List<double[]> rows =
                rowsOf(poses, WIDEST_GAP * Math.min(windowS, lastS - firstS), firstS - windowS, lastS + windowS);
        DoubleStream ticksS = LongStream.rangeClosed(0, (long) (lastS * FleetState.TICKS_PER_SECOND))
                .mapToDouble(tick -> (double) tick / FleetState.TICKS_PER_SECOND)
                .filter(timeS -> timeS > firstS && timeS < lastS);
        boolean hasAttitude = poses.get(0).attitude().isPresent();
        List<Steering.RecordedPose> smooth = new ArrayList<>();
        int from = 0;
        int to = 0;
        for (double timeS : DoubleStream.concat(DoubleStream.of(firstS, lastS), ticksS)
                .sorted()
                .toArray()) {
            Cancellation.check();
            while (rows.get(from)[TIME] <= timeS - windowS) {
                from++;
            }
            while (to < rows.size() && rows.get(to)[TIME] < timeS + windowS) {
                to++;
            }
            double[] fit = fitAt(rows.subList(from, to), timeS, windowS);
            smooth.add(new Steering.RecordedPose(
                    timeS,
                    new Vec2(fit[X], fit[Z]),
                    fit[HEADING],
                    Optional.of(new Steering.Attitude(fit[HEIGHT], fit[PITCH], fit[ROLL]))
                            .filter(any -> hasAttitude)));
        }
        return smooth;
    }

    /** Returns the poses as rows, with their angles unwrapped, and with their gaps filled between two times. */
    private static List<double[]> rowsOf(List<Steering.RecordedPose> poses, double gapS, double fromS, double toS) {
        List<double[]> rows = new ArrayList<>();
        for (Steering.RecordedPose pose : poses) {
            Steering.Attitude attitude = pose.attitude().orElse(new Steering.Attitude(0, 0, 0));
            double[] row = {
                pose.timeS(),
                pose.atM().x(),
                pose.atM().z(),
                pose.headingDeg(),
                attitude.heightM(),
                attitude.pitchDeg(),
                attitude.rollDeg()
            };
            if (!rows.isEmpty()) {
                double[] before = rows.get(rows.size() - 1);
                row[HEADING] -= 360 * Math.rint((row[HEADING] - before[HEADING]) / 360);
                row[ROLL] -= 360 * Math.rint((row[ROLL] - before[ROLL]) / 360);
                double startS = Math.max(before[TIME], fromS);
                double endS = Math.min(row[TIME], toS);
                int steps = (int) Math.ceil(Math.max(endS - startS, 0) / gapS);
                for (int step = 1; step < steps; step++) {
                    double share = (Scalars.mix(startS, endS, (double) step / steps) - before[TIME])
                            / (row[TIME] - before[TIME]);
                    rows.add(IntStream.range(0, COLUMNS)
                            .mapToDouble(column -> Scalars.mix(before[column], row[column], share))
                            .toArray());
                }
            }
            rows.add(row);
        }
        return rows;
    }

    /** Returns each column's fitted value. It projects on polynomials that are orthogonal under the rows' weights. */
    private static double[] fitAt(List<double[]> rows, double timeS, double windowS) {
        int count = rows.size();
        // The last place of each array is the time of the fit itself, which has no weight.
        double[] offsets = new double[count + 1];
        double[] weights = new double[count + 1];
        for (int index = 0; index < count; index++) {
            offsets[index] = (rows.get(index)[TIME] - timeS) / windowS;
            double bell = 1 - offsets[index] * offsets[index];
            weights[index] = bell * bell * bell;
        }
        double[] lower = new double[count + 1];
        double[] polynomial = new double[count + 1];
        Arrays.fill(polynomial, 1);
        double lowerNorm = 1;
        double[] fit = new double[COLUMNS];
        for (int degree = 0; degree <= DEGREE; degree++) {
            double norm = 0;
            double moment = 0;
            for (int index = 0; index < count; index++) {
                double square = weights[index] * polynomial[index] * polynomial[index];
                norm += square;
                moment += square * offsets[index];
            }
            for (int index = 0; index < count; index++) {
                double share = weights[index] * polynomial[index] * polynomial[count] / norm;
                for (int column = X; column < COLUMNS; column++) {
                    fit[column] += share * rows.get(index)[column];
                }
            }
            for (int index = 0; index <= count; index++) {
                double higher = (offsets[index] - moment / norm) * polynomial[index] - norm / lowerNorm * lower[index];
                lower[index] = polynomial[index];
                polynomial[index] = higher;
            }
            lowerNorm = norm;
        }
        return fit;
    }
}
