package spindrift.script.words;

import com.google.common.base.Enums;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.LoggedBroadside;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec3;
import spindrift.script.value.CsvTable;

/** Reads the fire orders of a ship's replay: an actor's name in 'fire at', or a point in 'fire at x' and 'fire at z'. */
final class FireColumns {
    private static final String ACTOR = "fire at";
    private static final String X = "fire at x";
    private static final String Y = "fire at y";
    private static final String Z = "fire at z";
    private static final String AIM = "fire aim";

    private FireColumns() {}

    /** Returns the orders from the scene's start on. Of several before one tick, the last is kept. */
    static List<LoggedBroadside> broadsides(ReplayFile file) {
        CsvTable table = file.table();
        Map<String, String> columns = new HashMap<>();
        Stream.of(ACTOR, X, Y, Z, AIM)
                .forEach(words -> table.columnOf(words).ifPresent(name -> columns.put(words, name)));
        if (columns.isEmpty()) {
            return List.of();
        }
        SortedMap<Long, AimTarget> byTick = new TreeMap<>();
        for (ReplayFile.Timed<Optional<AimTarget>> row : file.rows((cells, timeS) -> targetOf(cells, columns))) {
            if (row.timeS() >= 0) {
                row.value().ifPresent(target -> byTick.put(firstTickFrom(row.timeS()), target));
            }
        }
        return byTick.entrySet().stream()
                .map(order -> new LoggedBroadside(secondsOf(order.getKey()), order.getValue()))
                .toList();
    }

    /** Returns the first tick at or after a time that controls lead to. Tick 0 is the scene's start, so it is not one. */
    private static long firstTickFrom(double timeS) {
        long nearest = Math.round(timeS * ShipActor.TICKS_PER_SECOND);
        return Math.max(secondsOf(nearest) < timeS ? nearest + 1 : nearest, 1);
    }

    private static double secondsOf(long tick) {
        return (double) tick / ShipActor.TICKS_PER_SECOND;
    }

    private static Optional<AimTarget> targetOf(CsvTable.CsvRow row, Map<String, String> columns) {
        Predicate<String> filled = words ->
                columns.containsKey(words) && !row.text(columns.get(words)).isEmpty();
        if (Stream.of(X, Y, Z).noneMatch(filled)) {
            return Optional.ofNullable(columns.get(ACTOR))
                    .map(row::text)
                    .filter(name -> !name.isEmpty())
                    .map(name -> new AimTarget(Optional.of(name), Vec3.ZERO, partOf(row, columns)));
        }
        if (filled.test(ACTOR)) {
            throw row.error("it fires both at an actor and at a point. Keep one.");
        }
        if (!filled.test(X) || !filled.test(Z)) {
            throw row.error("its point to fire at needs both '" + X + "' and '" + Z + "'.");
        }
        ToDoubleFunction<String> metres = words -> filled.test(words)
                ? row.number(
                        Objects.requireNonNull(columns.get(words)), Limit.COORDINATE.low(), Limit.COORDINATE.high())
                : 0;
        return Optional.of(
                AimTarget.of(new Vec3(metres.applyAsDouble(X), metres.applyAsDouble(Y), metres.applyAsDouble(Z))));
    }

    private static AimTarget.AimedPart partOf(CsvTable.CsvRow row, Map<String, String> columns) {
        String part = Optional.ofNullable(columns.get(AIM)).map(row::text).orElse("");
        return part.isEmpty()
                ? AimTarget.AimedPart.HULL
                : Enums.getIfPresent(AimTarget.AimedPart.class, part.toUpperCase(Locale.ROOT))
                        .toJavaUtil()
                        .orElseThrow(() ->
                                row.error("its '" + AIM + "' must be hull, waterline or masts, not '" + part + "'."));
    }
}
