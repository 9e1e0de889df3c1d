package spindrift.cli.voyage;

import com.google.common.base.Splitter;
import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.ship.Fleet;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.ShipEntity;
import spindrift.actors.ship.ShipState;
import spindrift.actors.ship.VoyageSnapshot;
import spindrift.core.file.PartialFile;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.task.Cancellation;
import spindrift.script.value.CsvTable;

/** A CSV file with a row for each tick: its hash, the first ship's pose, and a short hash for each ship. */
final class VoyageRecord {
    private static final String FIRST_COLUMNS = "tick,time,hash,x,y,z,heading,pitch,roll,formatVersion";

    /** The column of the ships' short hashes, and that of their names, which only the first row fills. */
    private static final String HASHES = "actorHashes";

    private static final String NAMES = "actors";
    private static final String HEADER = FIRST_COLUMNS + "," + HASHES + "," + NAMES;
    private static final String SEPARATOR = "/";
    private static final List<String> POSE_COLUMNS = List.of("x", "y", "z", "heading", "pitch", "roll");

    /** The length of a ship's hash. It only names a ship once the whole hash has shown a difference. */
    private static final int HASH_DIGITS = 6;

    /** More than a pose changes by when it is written with four decimals. */
    private static final double ROUNDING = 0.0001;

    /** The first tick that differs, and the actors that are known to differ at it. */
    record TickDifference(long tick, List<String> actors) {}

    private final Fleet fleet;
    private final Vec2 originM;
    private final List<String> names;

    VoyageRecord(Fleet fleet, Vec2 originM) {
        this.fleet = fleet;
        this.originM = originM;
        names = fleet.ships().stream().map(ShipEntity::name).toList();
    }

    static boolean isRecord(Path file) {
        try (BufferedReader reader = Files.newBufferedReader(file)) {
            String header = reader.readLine();
            return HEADER.equals(header) || FIRST_COLUMNS.equals(header);
        } catch (IOException e) {
            return false;
        }
    }

    /** Simulates and writes every tick up to the last. The pose lets the file also be used as a replay. */
    void write(Path file, long lastTick) {
        String nameList = names.stream()
                .map(name -> URLEncoder.encode(name, StandardCharsets.UTF_8))
                .collect(Collectors.joining(SEPARATOR));
        PartialFile.write(file, stream -> {
            stream.write((HEADER + "\n").getBytes(StandardCharsets.UTF_8));
            for (long tick = 0; tick <= lastTick; tick++) {
                Cancellation.check();
                // The leading separator keeps a spreadsheet from reading a name as a formula, or a hash as a number.
                String row = rowOf(fleet.snapshotAt(tick)) + "," + (tick == 0 ? SEPARATOR + nameList : "") + "\n";
                stream.write(row.getBytes(StandardCharsets.UTF_8));
            }
        });
    }

    private String rowOf(VoyageSnapshot snapshot) {
        List<Double> pose = poseOf(snapshot);
        return String.format(
                Locale.ROOT,
                "%d,%.6f,%s,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f,%d,%s",
                snapshot.tick(),
                (double) snapshot.tick() / ShipActor.TICKS_PER_SECOND,
                snapshot.hash(),
                pose.get(0),
                pose.get(1),
                pose.get(2),
                pose.get(3),
                pose.get(4),
                pose.get(5),
                CsvTable.FORMAT_VERSION,
                SEPARATOR + String.join(SEPARATOR, hashesOf(snapshot)));
    }

    private List<Double> poseOf(VoyageSnapshot snapshot) {
        ShipState first = snapshot.states().get(0);
        Vec2 atM = first.motion().atM().minus(originM);
        return List.of(
                atM.x(),
                first.heaveM().value(),
                atM.z(),
                Scalars.wrapDegrees(first.motion().headingDeg()),
                first.pitchDeg().value(),
                first.rollDeg().value());
    }

    private List<String> hashesOf(VoyageSnapshot snapshot) {
        return IntStream.range(0, names.size())
                .mapToObj(id -> snapshot.hashOf(id).substring(0, HASH_DIGITS))
                .toList();
    }

    /** Simulates the ticks of a record, and returns the first of its rows that differs. */
    Optional<TickDifference> firstDifference(CsvTable table) {
        for (CsvTable.CsvRow row : table.rows()) {
            Cancellation.check();
            long tick = Math.round(row.number("tick", 0, Integer.MAX_VALUE));
            ShipActor.requireWithinLimit("The record", (double) tick / ShipActor.TICKS_PER_SECOND);
            VoyageSnapshot snapshot = fleet.snapshotAt(tick);
            if (!snapshot.hash().equalsIgnoreCase(row.text("hash"))) {
                return Optional.of(new TickDifference(tick, actorsThatDiffer(table, row, snapshot)));
            }
        }
        return Optional.empty();
    }

    private List<String> actorsThatDiffer(CsvTable table, CsvTable.CsvRow row, VoyageSnapshot snapshot) {
        List<String> hashes = listIn(row, HASHES);
        List<String> written = namesIn(table.rows().get(0));
        List<String> recordedNames = written.isEmpty() ? names : written;
        if (hashes.size() == recordedNames.size()) {
            MapDifference<String, String> difference =
                    Maps.difference(byName(names, hashesOf(snapshot)), byName(recordedNames, hashes));
            List<String> differing = Stream.concat(names.stream(), recordedNames.stream())
                    .distinct()
                    .filter(name -> !difference.entriesInCommon().containsKey(name))
                    .toList();
            if (!differing.isEmpty()) {
                return differing;
            }
        }
        // A record with no hash for each ship still has the first ship's pose.
        return names.size() == 1 || poseDiffers(row, snapshot) ? names.subList(0, 1) : List.of();
    }

    private boolean poseDiffers(CsvTable.CsvRow row, VoyageSnapshot snapshot) {
        List<Double> pose = poseOf(snapshot);
        return IntStream.range(0, pose.size()).anyMatch(index -> {
            Double recorded = Doubles.tryParse(row.text(POSE_COLUMNS.get(index)).replace(',', '.'));
            return recorded != null && Math.abs(recorded - pose.get(index)) > ROUNDING;
        });
    }

    private static Map<String, String> byName(List<String> names, List<String> hashes) {
        Map<String, String> pairs = new HashMap<>();
        IntStream.range(0, names.size())
                .forEach(index -> pairs.put(names.get(index), hashes.get(index).toLowerCase(Locale.ROOT)));
        return pairs;
    }

    private static List<String> namesIn(CsvTable.CsvRow first) {
        try {
            return listIn(first, NAMES).stream()
                    .map(name -> URLDecoder.decode(name, StandardCharsets.UTF_8))
                    .toList();
        } catch (IllegalArgumentException e) {
            throw first.error("the names of its actors are damaged. Record it again.");
        }
    }

    private static List<String> listIn(CsvTable.CsvRow row, String column) {
        return Splitter.on(SEPARATOR).omitEmptyStrings().splitToList(row.text(column.toLowerCase(Locale.ROOT)));
    }
}
