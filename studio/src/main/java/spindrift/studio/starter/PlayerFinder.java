package spindrift.studio.starter;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.GameReply;
import spindrift.games.protocol.ReportedPose;
import spindrift.games.session.GameHost;
import spindrift.games.session.GameSession;
import spindrift.games.survey.GameEngines;
import spindrift.games.take.GameEvent;
import spindrift.games.take.Take;

/** Finds a game's player: the object in view that a forward key moves most, compared with a run with no input. */
final class PlayerFinder {
    private static final FrameSize SIZE = new FrameSize(320, 180);
    private static final int SETTLING_TICKS = 30;
    private static final int MOVING_TICKS = 45;
    private static final double LEAST_MOVE = 0.01;
    private static final List<String> KEYS = List.of("KeyW", "ArrowUp");
    private static final Pattern FORWARD_ACTION =
            Pattern.compile("(?im)^(\\w*(?:forward|accel|throttle|thrust|gas)\\w*)=\\{");

    /** The camera's distance in a game whose own camera is inside the player. */
    private static final double NEAREST_DISTANCE = 4;

    /**
     * The player's object, and the input that moves it.
     *
     * @param forward the local axis that it moves along
     * @param distance how far behind it to put a camera
     */
    record FoundPlayer(String input, String object, String forward, double distance) {}

    /** The poses of a game's objects by path, parents first, and its camera. */
    private record GamePoses(Map<String, Pose> objects, Optional<CameraPose> camera) {}

    private PlayerFinder() {}

    static Optional<FoundPlayer> find(Take take, GameHost host) {
        DoubleConsumer progress = host.tasks().begin("Looking for the player");
        GamePoses idle = play(take, host).get(1);
        Stream<String> actions = take.game().files().stream()
                .filter(file -> file.path().equals("project.godot"))
                .flatMap(file -> FORWARD_ACTION.matcher(file.rawText()).results())
                .map(action -> action.group(1))
                .limit(1);
        Optional<FoundPlayer> found = Stream.concat(actions, KEYS.stream())
                .filter(any -> idle.camera().isPresent())
                .flatMap(input -> movedBy(
                        input,
                        idle,
                        play(
                                take.withEvents(
                                        List.of(GameEvent.of(SETTLING_TICKS, GameEvent.EventType.PRESS, input))),
                                host))
                        .stream())
                .findFirst();
        progress.accept(1);
        return found;
    }

    /** Returns the poses shortly before the end of a run, and at its end. */
    private static List<GamePoses> play(Take take, GameHost host) {
        try (GameSession session = GameEngines.start(take, SIZE, false, host)) {
            List<GamePoses> poses = new ArrayList<>();
            while (poses.size() < 2) {
                GameReply reply = session.step(Drawing.NONE, Optional.empty());
                if (session.tick() == SETTLING_TICKS + MOVING_TICKS - 10
                        || session.tick() == SETTLING_TICKS + MOVING_TICKS) {
                    Map<String, Pose> objects = new LinkedHashMap<>();
                    session.objects()
                            .forEach(object -> object.pose()
                                    .flatMap(ReportedPose::toPose)
                                    .ifPresent(pose -> objects.put(object.path(), pose)));
                    poses.add(new GamePoses(objects, reply.head().camera().flatMap(camera -> camera.toCamera(SIZE))));
                }
            }
            return poses;
        }
    }

    private static Optional<FoundPlayer> movedBy(String input, GamePoses idle, List<GamePoses> pressed) {
        Map<String, Pose> before = pressed.get(0).objects();
        Map<String, Pose> after = pressed.get(1).objects();
        Map<String, Double> moves = new LinkedHashMap<>();
        after.forEach((path, pose) -> {
            if (before.containsKey(path)
                    && idle.objects().containsKey(path)
                    && !path.matches("(?i).*(camera|light|view)[^/]*")) {
                double move = pose.positionM()
                        .minus(Objects.requireNonNull(idle.objects().get(path)).positionM())
                        .flat()
                        .length();
                moves.put(
                        path,
                        pose.positionM()
                                                .distanceTo(Objects.requireNonNull(before.get(path))
                                                        .positionM())
                                        > 0
                                ? move
                                : 0);
            }
        });
        moves.values().removeIf(move -> move < LEAST_MOVE);
        // A player has more moving parts than its dust or its shadow.
        Comparator<String> byParts = Comparator.comparingLong(path -> moves.keySet().stream()
                .filter(other -> other.startsWith(path + "/"))
                .count());
        return moves.keySet().stream()
                .max(byParts.thenComparing(path -> moves.getOrDefault(path, 0.0)))
                .map(path -> {
                    Pose pose = Objects.requireNonNull(after.get(path));
                    Vec3 heading = pose.positionM()
                            .minus(Objects.requireNonNull(before.get(path)).positionM());
                    return new FoundPlayer(
                            input,
                            shortName(path, after.keySet()),
                            axisOf(pose, heading),
                            distanceOf(pressed.get(1), pose));
                });
    }

    /** Returns the last part of a path, if that names no other object. */
    private static String shortName(String path, Set<String> all) {
        String name = path.replaceFirst(".*/", "");
        return !name.endsWith("]")
                        && all.stream()
                                        .filter(other -> ("/" + other).endsWith("/" + name))
                                        .count()
                                == 1
                ? name
                : path;
    }

    private static String axisOf(Pose pose, Vec3 heading) {
        double ahead = heading.dot(pose.forward());
        double right = heading.dot(pose.starboard());
        return Math.abs(ahead) >= Math.abs(right) ? (ahead >= 0 ? "-z" : "+z") : (right > 0 ? "+x" : "-x");
    }

    /** Returns the distance at which a 30 mm lens shows the player somewhat larger than the game's own camera does. */
    private static double distanceOf(GamePoses poses, Pose player) {
        return poses.camera()
                .map(camera -> 0.7 * camera.position().distanceTo(player.positionM()) * 30 / camera.lensMm())
                .filter(distance -> distance > NEAREST_DISTANCE)
                .orElse(NEAREST_DISTANCE);
    }
}
