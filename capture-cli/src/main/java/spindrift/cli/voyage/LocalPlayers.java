package spindrift.cli.voyage;

import com.google.common.collect.Iterables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import spindrift.actors.boat.Hull;
import spindrift.actors.ship.ArmamentWords;
import spindrift.actors.ship.ShipEntity;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.LoggedBroadside;
import spindrift.actors.state.PlayerInput;
import spindrift.actors.state.PlayerInputs;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Vec3;
import spindrift.core.script.Spelling;
import spindrift.core.time.FrameRate;
import spindrift.golden.review.UserText;
import spindrift.script.words.PlayerLog;
import spindrift.world.scene.WorldScene;

/** The ships that this process plays, each from a log, and the rules that any player's inputs must keep. */
final class LocalPlayers implements PlayerInputs {
    private final WorldScene scene;
    private final List<ShipEntity> ships;
    private final SortedMap<Integer, PlayerLog> logs = new TreeMap<>();

    LocalPlayers(WorldScene scene, List<ShipEntity> ships) {
        this.scene = scene;
        this.ships = ships;
    }

    /** Reads the value of one {@code --play}. */
    void add(String assignment, FrameRate rate, FileGuard files) {
        int equals = assignment.indexOf('=');
        if (equals < 1 || equals == assignment.length() - 1) {
            throw new BadInputException(
                    "'" + assignment + "' does not give a ship its inputs. Write it like --play tern=inputs.csv.");
        }
        int id = idOf(assignment.substring(0, equals));
        Path file = Path.of(assignment.substring(equals + 1));
        files.reads(file);
        FileFaults.read(file, () -> Files.size(file));
        PlayerLog log = PlayerLog.read(file, rate);
        for (LoggedBroadside order : log.broadsides()) {
            faultOf(id, order.target()).ifPresent(fault -> {
                throw new BadInputException("At " + Limit.format(order.timeS()) + " s, " + file + " has " + fault);
            });
        }
        if (logs.put(id, log) != null) {
            throw new BadInputException("Two --play flags name the ship " + namesOf(List.of(id)) + ". Remove one.");
        }
    }

    private int idOf(String name) {
        List<String> names = ships.stream().map(ShipEntity::name).toList();
        int id = Iterables.indexOf(names, other -> Names.same(other, name));
        if (id < 0) {
            throw new BadInputException("The scene has no ship '" + name + "'." + Spelling.suggestion(name, names)
                    + " It has " + Spelling.listing(names) + ".");
        }
        if (!canPlay(id)) {
            throw new BadInputException(
                    "'" + name + "' only drifts, or replays poses, so it takes no controls. Play another ship.");
        }
        return id;
    }

    boolean canPlay(int id) {
        return id >= 0
                && id < ships.size()
                && ships.get(id).hull() != Hull.CRATE
                && ships.get(id).steering().poses().isEmpty();
    }

    /** Returns what is wrong with a ship's controls, as the end of a sentence. */
    Optional<String> faultOf(int id, PlayerInput controls) {
        if (!(Math.abs(controls.throttle()) <= 1 && Math.abs(controls.rudder()) <= 1)) {
            return Optional.of("a throttle or a rudder that is not from -1 to 1.");
        }
        return controls.fire().flatMap(target -> faultOf(id, target));
    }

    private Optional<String> faultOf(int id, AimTarget target) {
        Vec3 atM = target.atM();
        if (!DoubleStream.of(atM.x(), atM.y(), atM.z())
                .allMatch(metres -> Math.abs(metres) <= Limit.COORDINATE.high())) {
            return Optional.of("an order to fire at a point that is out of range.");
        }
        try {
            ArmamentWords.requireCanFire(ships.get(id), target, scene.entities());
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(
                    "an order that cannot be carried out. " + UserText.oneLine(String.valueOf(e.getMessage())));
        }
    }

    List<Integer> ids() {
        return List.copyOf(logs.keySet());
    }

    String namesOf(List<Integer> ids) {
        return ids.stream().map(id -> "'" + ships.get(id).name() + "'").collect(Collectors.joining(" and "));
    }

    @Override
    public Optional<PlayerInput> at(long tick, int id) {
        return Optional.ofNullable(logs.get(id)).flatMap(log -> log.at(tick));
    }
}
