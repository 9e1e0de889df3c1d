package spindrift.script.words;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import spindrift.actors.motion.Steering;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.LoggedBroadside;
import spindrift.actors.state.PlayerInput;
import spindrift.core.error.BadInputException;
import spindrift.core.time.FrameRate;
import spindrift.script.value.ColumnOwner;
import spindrift.script.value.CsvTable;

/** One player's controls and fire orders, read from a file exactly as a ship's {@code replay} reads them. */
public final class PlayerLog {
    private final NavigableMap<Double, Steering.Helm> helm = new TreeMap<>();
    private final List<LoggedBroadside> broadsides;
    private final Map<Double, AimTarget> targets = new HashMap<>();

    private PlayerLog(List<Steering.Helm> keys, List<LoggedBroadside> broadsides) {
        this.broadsides = broadsides;
        keys.forEach(key -> helm.put(key.timeS(), key));
        broadsides.forEach(order -> targets.put(order.timeS(), order.target()));
    }

    /** Reads a file, whose times count from the scene's start. Frame numbers count at {@code rate}. */
    public static PlayerLog read(Path file, FrameRate rate) {
        ReplayFile replay = new ReplayFile(CsvTable.read(file), ColumnOwner.SHIP, () -> rate, 0);
        Steering steering = Replays.steering(replay);
        if (steering.helm().isEmpty()) {
            throw new BadInputException(file + " has positions, so it is a log of poses. A player's inputs have"
                    + " the columns time, throttle and rudder.");
        }
        return new PlayerLog(steering.helm(), FireColumns.broadsides(replay));
    }

    public List<LoggedBroadside> broadsides() {
        return broadsides;
    }

    /** Returns the controls that lead to a tick, or nothing before the log's first row. */
    public Optional<PlayerInput> at(long tick) {
        double timeS = (double) tick / ShipActor.TICKS_PER_SECOND;
        return Optional.ofNullable(helm.floorEntry(timeS))
                .map(Map.Entry::getValue)
                .map(key -> new PlayerInput(key.throttle(), key.rudder(), Optional.ofNullable(targets.get(timeS))));
    }
}
