package spindrift.script.words;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec2;
import spindrift.script.value.Table;
import spindrift.script.value.Values;
import spindrift.world.film.Steering;

/** Reads recorded play. docs/ships.md describes the files. */
final class Replays {
    private static final double FURTHEST = 10_000_000;

    private Replays() {}

    private static Table tableOf(Object file) {
        return Table.read(Evaluation.current().resolve(Values.text("A replay's file", file)));
    }

    private static double within(Table.Row row, String column) {
        return row.number(column, -FURTHEST, FURTHEST);
    }

    /** Poses if it has positions, and otherwise inputs. */
    static Steering ofShip(Object file) {
        Table table = tableOf(file);
        if (!table.has("x") && !table.has("z")) {
            List<Steering.Helm> helm = table.require("time", "throttle", "rudder").rows().stream()
                    .map(row -> new Steering.Helm(
                            within(row, "time"), row.number("throttle", -1, 1), row.number("rudder", -1, 1)))
                    .toList();
            return new Steering(helm, List.of(), 1, List.of());
        }
        String heading = table.has("yaw") && !table.has("heading") ? "yaw" : "heading";
        boolean whole = table.has("pitch") || table.has("roll");
        List<Steering.Fix> fixes = (whole ? table.require("y", "pitch", "roll") : table)
                .require("time", "x", "z", heading).rows().stream()
                        .map(row -> new Steering.Fix(
                                within(row, "time"),
                                new Vec2(within(row, "x"), within(row, "z")),
                                within(row, heading),
                                Optional.of(row).filter(any -> whole).map(Replays::attitudeOf)))
                        .toList();
        return new Steering(List.of(), List.of(), 1, fixes);
    }

    private static Steering.Attitude attitudeOf(Table.Row row) {
        return new Steering.Attitude(within(row, "y"), row.number("pitch", -90, 90), within(row, "roll"));
    }

    /** Each row is a key. */
    static void addKeys(Object file, CameraKeys keys) {
        Table table = tableOf(file).require("time", "x", "y", "z", "yaw");
        for (Table.Row row : table.rows()) {
            Map<String, Object> key = new HashMap<>();
            key.put("at", List.of(row.number("x"), row.number("y"), row.number("z")));
            Stream.of("yaw", "pitch", "roll", "lens")
                    .filter(table::has)
                    .forEach(column -> key.put(column, row.number(column)));
            double timeS = within(row, "time");
            try {
                keys.add(timeS, key);
            } catch (BadInputException e) {
                throw row.refusal("the key is refused. " + e.getMessage());
            }
        }
    }
}
