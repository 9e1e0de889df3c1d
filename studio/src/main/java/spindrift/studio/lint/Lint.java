package spindrift.studio.lint;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.core.task.TaskListener;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.CameraHazard;
import spindrift.film.Shot;
import spindrift.film.timeline.ShotRange;
import spindrift.terrain.cook.CookedIsland;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.query.IslandMeshes;
import spindrift.terrain.water.JavaEroder;
import spindrift.world.source.WorldSource;

/** Checks camera moves for hazards. It caches recent islands, so reuse it across shots. It is not thread-safe. */
public final class Lint {
    /** Contacts with no longer a gap than this are one finding, as when a camera goes from leaf to leaf of a crown. */
    private static final double OBSTACLE_GAP_S = 0.5;

    /** What the frames of one finding share. Each actor has findings of its own. */
    private record RunKey(CameraHazard hazard, Optional<String> actor) {}

    private final Function<IslandSpec, IslandMeshes> meshes;

    /** Creates a checker that calls {@code cook} only for islands that a camera passes over. */
    public Lint(Function<IslandSpec, CookedIsland> cook) {
        meshes = IslandMeshes.cached(cook);
    }

    /** Returns a checker that uses the same islands and cache as a render. */
    public static Lint cookingIn(Path cacheFolder, TaskListener listener) {
        IslandCooker cook = new IslandCooker(IslandCooker.cacheIn(cacheFolder), new JavaEroder(), listener);
        return new Lint(cook::island);
    }

    /** Returns the findings by first frame. {@code progress} runs after each frame, and may throw to cancel. */
    public List<LintFinding> check(WorldSource source, List<ShotRange> shots, Runnable progress) {
        return shots.stream()
                .flatMap(range -> check(source, range, progress))
                .sorted(Comparator.comparingLong(LintFinding::first).thenComparing(LintFinding::hazard))
                .toList();
    }

    private Stream<LintFinding> check(WorldSource source, ShotRange range, Runnable progress) {
        if (range.shot().chart().isPresent()) {
            // A chart's camera is not in the scene, so it can meet nothing.
            LongStream.rangeClosed(range.first(), range.last()).forEach(frame -> progress.run());
            return Stream.empty();
        }
        FrameRate rate = source.film().rate();
        ShotCheck check = new ShotCheck(source, range, meshes);
        Map<RunKey, FindingBuilder> latest = new HashMap<>();
        List<FindingBuilder> runs = new ArrayList<>();
        for (long frame = check.firstFrame; frame <= check.lastFrame; frame++) {
            for (CameraHazard hazard : CameraHazard.values()) {
                if (isAllowed(range.shot(), hazard, rate.timeAt(frame))) {
                    latest.keySet().removeIf(key -> key.hazard == hazard);
                    continue;
                }
                for (CameraFault fault : check.faultsAt(frame, hazard)) {
                    RunKey key = new RunKey(hazard, fault.obstacle().filter(any -> hazard == CameraHazard.ACTOR));
                    long gap = fault.obstacle().isPresent() ? rate.nearestFrame(OBSTACLE_GAP_S) : 0;
                    FindingBuilder run = latest.get(key);
                    if (run == null || run.last < frame - 1 - gap) {
                        run = new FindingBuilder(hazard, frame, fault);
                        latest.put(key, run);
                        runs.add(run);
                    }
                    run.extend(frame, fault);
                }
            }
            if (check.isInShot(frame)) {
                progress.run();
            }
        }
        return runs.stream().map(run -> run.toFinding(range, rate));
    }

    private static boolean isAllowed(Shot shot, CameraHazard hazard, Time shotTime) {
        return shot.allowances().stream().anyMatch(allowance -> allowance.covers(hazard, shotTime));
    }
}
