package spindrift.games.verify;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.film.Shot;
import spindrift.film.source.Selection;
import spindrift.games.process.GameLog;
import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.FilmCamera;
import spindrift.games.protocol.GameObject;
import spindrift.games.protocol.GameReply;
import spindrift.games.session.GameHost;
import spindrift.games.session.GameSession;
import spindrift.games.source.GameSource;
import spindrift.games.survey.GameEngines;
import spindrift.games.survey.Surveyor;
import spindrift.games.take.GameScene;
import spindrift.games.take.SurveyLog;
import spindrift.games.take.SurveyTick;
import spindrift.games.take.Take;

/**
 * Runs a take three times in lockstep: twice drawing every tick, whose states and pixels must be equal, and once
 * skipping as a render does. Where the film has a camera, it is used.
 */
public final class TakeVerifier {
    /** The skipping run shows one tick in this many. */
    private static final int SKIPPED_SPAN = 20;

    private static final int MAX_OBJECTS = 10;

    /** The runs start at least this far apart, so that a seed taken from the clock's seconds differs. */
    private static final Duration START_GAP = Duration.ofMillis(1100);

    private static final String CLOCK_OR_SYSTEM =
            "Something that Spindrift does not control reaches the game's state: the wall clock, a generator"
                    + " seeded from it or from the system, a thread, or the order in which files arrive. Derive it from the tick and the seed.";

    private static final String PIXELS_ONLY =
            "The objects are in the same places, and the pictures differ. Something that only draws, such as a"
                    + " shader, particles or a 2D canvas, uses the wall clock, an unseeded generator, a thread or memory that was never cleared."
                    + " Derive it from the tick and the seed.";

    private final GameScene scene;
    private final FrameSize size;
    private final NavigableMap<Long, Optional<CameraPose>> cameras;
    private final GameHost host;
    private final Set<String> hazards = new LinkedHashSet<>();
    private Optional<Long> skippingChangesPixelsAt = Optional.empty();

    private TakeVerifier(
            GameScene scene, FrameSize size, NavigableMap<Long, Optional<CameraPose>> cameras, GameHost host) {
        this.scene = scene;
        this.size = size;
        this.cameras = cameras;
        this.host = host;
    }

    /** Verifies each take that some frames show, as far as they show it, and records any that must not be skipped. */
    public static List<TakeVerdict> verify(Selection frames, FrameSize size, GameHost host) {
        Map<String, TakeVerifier> byScene = new LinkedHashMap<>();
        frames.frames().forEach(frame -> {
            Shot shot = frames.timeline().locate(frame).shot();
            if (frames.source().partFor(shot) instanceof GameSource source) {
                byScene.computeIfAbsent(
                                shot.scene(),
                                name -> new TakeVerifier(source.sceneAt(frame), size, new TreeMap<>(), host))
                        .cameras
                        .putIfAbsent(source.tickAt(frame), source.cameraAt(frame));
            }
        });
        return byScene.values().stream().map(TakeVerifier::run).toList();
    }

    private TakeVerdict run() {
        Take take = scene.take();
        long lastTick = cameras.lastKey();
        boolean skips = !take.game().drawsEveryTick()
                && !SurveyLog.of(scene.survey().ticks().bytes()).ever(SurveyTick.TickTrait.SKIPPING_LOSES);
        Optional<TakeVerdict.RunDifference> difference = Optional.empty();
        try (GameSession first = start();
                GameSession second = startLater();
                GameSession skipping = start()) {
            DoubleConsumer progress = host.tasks().begin("Verifying the scene '" + nameOf(scene) + "'");
            for (long tick = 0; tick <= lastTick && difference.isEmpty(); tick++) {
                Optional<FilmCamera> camera = Objects.requireNonNull(cameras.ceilingEntry(tick))
                        .getValue()
                        .map(pose -> FilmCamera.of(pose, size, Vec2.ZERO));
                GameReply expected = first.step(Drawing.SHOW, camera);
                GameReply again = second.step(Drawing.SHOW, camera);
                hazards.addAll(expected.head().hazards());
                if (!isSame(expected, again)) {
                    difference = Optional.of(
                            explain(first, second, expected.stateHash().equals(again.stateHash())));
                } else if (skippingChangesPixelsAt.isEmpty()) {
                    difference = compareSkipping(
                            skipping,
                            camera,
                            first,
                            expected,
                            tick % SKIPPED_SPAN == SKIPPED_SPAN - 1 || tick == lastTick);
                }
                progress.accept((double) tick / (double) (lastTick + 1));
            }
            progress.accept(1);
            if (difference.isEmpty() && skippingChangesPixelsAt.isPresent() && skips) {
                Surveyor.forbidSkipping(take.game(), host);
            }
            return new TakeVerdict(
                    nameOf(scene),
                    first.tick() + 1,
                    difference,
                    difference.isEmpty() ? skippingChangesPixelsAt : Optional.empty(),
                    hazards.stream().map(GameLog::printable).toList());
        }
    }

    /** Steps the skipping run. Its state may differ only if the game has said that it needs its drawing. */
    private Optional<TakeVerdict.RunDifference> compareSkipping(
            GameSession skipping, Optional<FilmCamera> camera, GameSession first, GameReply expected, boolean shown) {
        GameReply reply = skipping.step(shown ? Drawing.SHOW : Drawing.SKIP, camera);
        boolean sameState = reply.stateHash().equals(expected.stateHash());
        if (!sameState && !reply.head().skippingLoses()) {
            return Optional.of(explain(first, skipping, false));
        }
        if (!sameState || (shown && !isSame(expected, reply))) {
            skippingChangesPixelsAt = Optional.of(skipping.tick());
        }
        return Optional.empty();
    }

    private static boolean isSame(GameReply first, GameReply second) {
        return first.stateHash().equals(second.stateHash()) && Arrays.equals(first.pixels(), second.pixels());
    }

    private GameSession start() {
        return GameEngines.start(scene.take(), size, false, host);
    }

    private GameSession startLater() {
        Uninterruptibles.sleepUninterruptibly(START_GAP);
        return start();
    }

    private TakeVerdict.RunDifference explain(GameSession first, GameSession second, boolean sameState) {
        List<GameObject> culprits = sameState ? List.of() : differing(first.objects(), second.objects());
        Take take = scene.take();
        List<String> known = Stream.concat(
                        GameEngines.of(take.engine()).suspects(take.game(), culprits).stream(), hazards.stream())
                .limit(3)
                .toList();
        String cause = known.isEmpty() ? (sameState ? PIXELS_ONLY : CLOCK_OR_SYSTEM) : String.join(" Or: ", known);
        List<String> names = culprits.stream()
                .map(object -> GameLog.printable(object.path()))
                .distinct()
                .limit(MAX_OBJECTS)
                .toList();
        return new TakeVerdict.RunDifference(first.tick(), names, GameLog.printable(cause));
    }

    /** Returns the objects that one run lacks, or has in another state. */
    private static List<GameObject> differing(List<GameObject> first, List<GameObject> second) {
        Function<GameObject, List<Optional<String>>> identity = object -> List.of(object.name(), object.hash());
        Set<List<Optional<String>>> common =
                first.stream().map(identity).collect(Collectors.toCollection(HashSet::new));
        common.retainAll(second.stream().map(identity).collect(Collectors.toSet()));
        return Stream.concat(first.stream(), second.stream())
                .filter(object -> !common.contains(identity.apply(object)))
                .toList();
    }

    /** Returns a scene's name, or for a shot's own scene, the shot's. */
    private static String nameOf(GameScene scene) {
        return scene.name().replaceFirst("^shot/", "");
    }
}
