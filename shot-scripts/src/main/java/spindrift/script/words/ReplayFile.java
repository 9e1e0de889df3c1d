package spindrift.script.words;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.task.Cancellation;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.script.value.Arguments;
import spindrift.script.value.ColumnOwner;
import spindrift.script.value.CsvTable;
import spindrift.script.value.ReplayColumns;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;
import spindrift.world.scene.WorldScene;

/** The file that a {@code replay} names, with its times counted from the word's {@code from:}. */
final class ReplayFile {
    /** One row's value, with its time in seconds from the start of the shot or the scene. */
    record Timed<T>(CsvTable.CsvRow row, double timeS, T value) {}

    private final CsvTable table;
    private final ReplayColumns columns;
    private final ReplayColumns.Column time;
    private final BigDecimal fromS;
    private final SourceLocation place = SourceLocation.here();

    /** Reads the file that a word of the running script names. */
    ReplayFile(ColumnOwner owner, Arguments arguments, Object path) {
        // A log may be on any clock, such as Unix time, so 'from:' has no limit.
        this(
                tableAt(path),
                owner,
                Evaluation.current().settings()::scriptRate,
                arguments
                        .optional("from", (subject, value) -> ScriptValues.number(subject, value, Measure.TIME))
                        .orElse(0.0));
    }

    ReplayFile(CsvTable table, ColumnOwner owner, Supplier<FrameRate> rate, double fromS) {
        this.table = table;
        this.fromS = BigDecimal.valueOf(fromS);
        columns = new ReplayColumns(table, owner, rate);
        time = columns.time();
    }

    private static CsvTable tableAt(Object path) {
        Evaluation run = Evaluation.current();
        return run.read(run.resolve(ScriptValues.text("A replay's file", path)), CsvTable.class, CsvTable::read);
    }

    CsvTable table() {
        return table;
    }

    ReplayColumns columns() {
        return columns;
    }

    /** Reads each row to a value that holds its time. */
    <T> List<T> values(BiFunction<CsvTable.CsvRow, Double, T> reader) {
        return rows(reader).stream().map(Timed::value).toList();
    }

    /** Reads each row, in order of time. A row that repeats the time and the value of the one before is dropped. */
    <T> List<Timed<T>> rows(BiFunction<CsvTable.CsvRow, Double, T> reader) {
        Supplier<List<Timed<T>>> read = () -> {
            List<Timed<T>> rows = new ArrayList<>();
            for (CsvTable.CsvRow row : table.rows()) {
                Cancellation.check();
                double timeS = secondsOf(row);
                Timed<T> next = new Timed<>(row, timeS, reader.apply(row, timeS));
                if (rows.isEmpty() || follows(next, rows.get(rows.size() - 1))) {
                    rows.add(next);
                }
            }
            return rows;
        };
        return Evaluation.onThisThread().map(run -> run.untimed(read)).orElseGet(read);
    }

    private static <T> boolean follows(Timed<T> next, Timed<T> before) {
        if (next.timeS > before.timeS) {
            return true;
        }
        if (next.timeS == before.timeS && next.value.equals(before.value)) {
            return false;
        }
        String advice = next.timeS == before.timeS
                ? "Keep one row for each time, or write the times with more decimals."
                : "Sort the rows by time.";
        throw next.row.error("its time is not later than the one before. " + advice);
    }

    private double secondsOf(CsvTable.CsvRow row) {
        double timeS = time.exact(row).subtract(fromS).doubleValue();
        try {
            return Limit.TIME.check(timeS);
        } catch (BadInputException e) {
            String first = time.exact(table.rows().get(0)).stripTrailingZeros().toPlainString();
            throw row.error("its time is " + Limit.format(timeS)
                    + " s from the start, which is too far. Say where in the file to start, as in from: " + first
                    + ".s, and name any unit but seconds in the heading, as in 'time (ms)'.");
        }
    }

    /** Rejects a camera's file that lies wholly outside its shot. */
    void requireInShot(CameraContext context) {
        place.check(() -> span().requireInShot(context));
    }

    /** Rejects an actor's file that lies wholly outside a scene that plays it. */
    void requireInScene(Film film, WorldScene scene) {
        place.check(() -> span().requireInScene(film, scene));
    }

    private RecordedSpan span() {
        List<CsvTable.CsvRow> rows = table.rows();
        return new RecordedSpan(
                table.file(), time.number(rows.get(0)), time.number(rows.get(rows.size() - 1)), fromS.doubleValue());
    }
}
