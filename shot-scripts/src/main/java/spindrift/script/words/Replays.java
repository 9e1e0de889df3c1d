package spindrift.script.words;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import spindrift.actors.motion.PoseKey;
import spindrift.actors.motion.PoseSmoothing;
import spindrift.actors.motion.Steering;
import spindrift.actors.ship.ShipActor;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.script.value.Arguments;
import spindrift.script.value.ColumnKind;
import spindrift.script.value.CsvTable;
import spindrift.script.value.ReplayColumns;
import spindrift.script.value.ReplayColumns.Column;
import spindrift.script.value.ScriptValues;

/** Turns a replay's rows into a ship's steering, a camera's keys or a prop's poses. */
final class Replays {
    private static final double MAX_MAGNITUDE = 10_000_000;

    /** The tolerance for a right angle that was rounded in radians. */
    private static final double ROUNDING_DEG = 0.01;

    private static final Limit SMOOTHING = new Limit("A replay's 'smooth:'", 0.1, 5, " s");

    /** The window of {@code smooth: true}. A longer one would begin to flatten a small ship's pitching. */
    private static final double STANDARD_SMOOTHING_S = 0.6;

    private Replays() {}

    /** Applies the {@code smooth:} of a ship's replay, which is true, false or a time. */
    static Steering smoothed(Steering steering, Arguments arguments) {
        double windowS = arguments
                .optional(
                        "smooth",
                        (subject, value) -> value instanceof Boolean on
                                ? (on ? STANDARD_SMOOTHING_S : 0)
                                : SMOOTHING.check(ScriptValues.number(subject, value, Measure.TIME)))
                .orElse(0.0);
        if (windowS == 0) {
            return steering;
        }
        if (steering.poses().isEmpty()) {
            throw new BadInputException("This log has controls, and only poses are smoothed. Remove 'smooth:'.");
        }
        List<Steering.RecordedPose> poses = Evaluation.current()
                .untimed(() -> PoseSmoothing.smoothed(steering.poses(), windowS, ShipActor.LONGEST_S));
        return new Steering(List.of(), List.of(), 1, poses);
    }

    /** Reads a ship's steering: recorded poses if the file has positions, and otherwise throttle and rudder. */
    static Steering steering(ReplayFile file) {
        ReplayColumns columns = file.columns();
        if (columns.optional(ColumnKind.X).isPresent()
                || columns.optional(ColumnKind.Z).isPresent()) {
            return new Steering(List.of(), List.of(), 1, recordedPoses(file));
        }
        Column throttle = columns.required(ColumnKind.THROTTLE);
        Column rudder = columns.required(ColumnKind.RUDDER);
        List<Steering.Helm> helm =
                file.values((row, timeS) -> new Steering.Helm(timeS, within(row, throttle, 1), within(row, rudder, 1)));
        return new Steering(helm, List.of(), 1, List.of());
    }

    private static List<Steering.RecordedPose> recordedPoses(ReplayFile file) {
        ReplayColumns columns = file.columns();
        columns.rejectOtherRotations();
        Column x = columns.required(ColumnKind.X);
        Column z = columns.required(ColumnKind.Z);
        Column heading = columns.required(ColumnKind.YAW);
        Optional<Function<CsvTable.CsvRow, Steering.Attitude>> attitude = attitudesOf(columns);
        return file.values((row, timeS) -> new Steering.RecordedPose(
                timeS,
                new Vec2(bounded(row, x), bounded(row, z)),
                bounded(row, heading),
                attitude.map(reader -> reader.apply(row))));
    }

    private static Optional<Function<CsvTable.CsvRow, Steering.Attitude>> attitudesOf(ReplayColumns columns) {
        if (columns.optional(ColumnKind.PITCH).isEmpty()
                && columns.optional(ColumnKind.ROLL).isEmpty()) {
            return Optional.empty();
        }
        Column y = columns.required(ColumnKind.Y);
        Column pitch = columns.required(ColumnKind.PITCH);
        Column roll = columns.required(ColumnKind.ROLL);
        return Optional.of(row -> new Steering.Attitude(bounded(row, y), pitchDeg(row, pitch), bounded(row, roll)));
    }

    /** Reads each row's time and pose. An angle with no column is 0. */
    static List<PoseKey> poses(ReplayFile file) {
        ReplayColumns columns = file.columns();
        columns.rejectOtherRotations();
        Function<CsvTable.CsvRow, Vec3> position = positionsOf(columns);
        Optional<Column> heading = columns.optional(ColumnKind.YAW);
        Optional<Column> pitch = columns.optional(ColumnKind.PITCH);
        Optional<Column> roll = columns.optional(ColumnKind.ROLL);
        return file.values((row, timeS) -> new PoseKey(
                timeS,
                position.apply(row),
                heading.map(column -> angleDeg(row, column)).orElse(0.0),
                pitch.map(column -> angleDeg(row, column)).orElse(0.0),
                roll.map(column -> angleDeg(row, column)).orElse(0.0)));
    }

    /** Adds a key for each row. */
    static void addKeys(ReplayFile file, CameraKeys keys) {
        ReplayColumns columns = file.columns();
        columns.rejectOtherRotations();
        Function<CsvTable.CsvRow, Vec3> position = positionsOf(columns);
        Column yaw = columns.required(ColumnKind.YAW);
        Optional<Column> pitch = columns.optional(ColumnKind.PITCH);
        Optional<Column> roll = columns.optional(ColumnKind.ROLL);
        Optional<Column> lens =
                columns.optional(Replays::lensMm, ColumnKind.LENS, ColumnKind.HORIZONTAL_FOV, ColumnKind.VERTICAL_FOV);
        List<ReplayFile.Timed<Map<String, Object>>> rows = file.rows((row, timeS) -> {
            // A row becomes the arguments of the word 'key', which checks them.
            Vec3 atM = position.apply(row);
            Map<String, Object> named =
                    new HashMap<>(Map.of("at", List.of(atM.x(), atM.y(), atM.z()), "yaw", angleDeg(row, yaw)));
            pitch.ifPresent(column -> named.put("pitch", pitchDeg(row, column)));
            roll.ifPresent(column -> named.put("roll", angleDeg(row, column)));
            lens.ifPresent(column -> named.put("lens", lensMm(column, row)));
            return named;
        });
        for (ReplayFile.Timed<Map<String, Object>> row : rows) {
            try {
                keys.add(row.timeS(), row.value());
            } catch (BadInputException e) {
                throw row.row().error("the key is refused. " + e.getMessage());
            }
        }
    }

    private static Function<CsvTable.CsvRow, Vec3> positionsOf(ReplayColumns columns) {
        Column x = columns.required(ColumnKind.X);
        Column y = columns.required(ColumnKind.Y);
        Column z = columns.required(ColumnKind.Z);
        return row -> new Vec3(bounded(row, x), bounded(row, y), bounded(row, z));
    }

    /** Returns a focal length, or the one that gives a field of view in the film's picture. */
    private static double lensMm(Column column, CsvTable.CsvRow row) {
        double value = column.number(row);
        if (column.kind() == ColumnKind.LENS) {
            return value;
        }
        if (!(value > 0 && value < 180)) {
            throw row.error(
                    "its " + column.heading() + " must be between 0 and 180 degrees, not " + Limit.format(value) + ".");
        }
        FrameSize size = Evaluation.current().settings().size();
        double share = column.kind() == ColumnKind.VERTICAL_FOV ? (double) size.height() / size.width() : 1;
        return share * CameraPose.SENSOR_WIDTH_MM / 2 / StrictMath.tan(Math.toRadians(value / 2));
    }

    /** Reads an angle, removing whole turns if a game has let it grow past a script's limit. */
    private static double angleDeg(CsvTable.CsvRow row, Column column) {
        double degrees = bounded(row, column);
        return Math.abs(degrees) > 36_000 ? Math.IEEEremainder(degrees, 360) + 0.0 : degrees;
    }

    /** Reads 350 as -10, since many games keep every angle from 0 to 360. */
    private static double pitchDeg(CsvTable.CsvRow row, Column column) {
        double written = bounded(row, column);
        double degrees = Math.IEEEremainder(written, 360) + 0.0;
        if (Math.abs(degrees) > 90 + ROUNDING_DEG) {
            throw row.error("its " + column.heading() + " must be from -90 to 90 degrees, or from 270 to 360, not "
                    + Limit.format(written) + ".");
        }
        return Scalars.clamp(degrees, -90, 90);
    }

    private static double bounded(CsvTable.CsvRow row, Column column) {
        return within(row, column, MAX_MAGNITUDE);
    }

    private static double within(CsvTable.CsvRow row, Column column, double most) {
        double value = column.number(row);
        if (Math.abs(value) > most) {
            throw row.error("its " + column.heading() + " must be from " + Limit.format(-most) + " to "
                    + Limit.format(most) + ", not " + Limit.format(value) + ".");
        }
        return value;
    }
}
