package spindrift.studio.lint;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.terrain.cook.Cook;
import spindrift.engine.error.TaskListener;
import spindrift.terrain.cook.CookedIsland;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.water.JavaEroder;
import spindrift.world.film.Hazard;
import spindrift.world.film.Shot;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/** Checks camera moves for hazards. It caches recent islands, so reuse it across shots. It is not thread-safe. */
public final class Lint {
    private final Land land;

    /** Creates a checker that calls {@code cook} only for islands that a camera passes over. */
    public Lint(Function<IslandSpec, CookedIsland> cook) {
        land = new Land(cook);
    }

    /** Returns a checker that uses the same islands and cache as a render. */
    public static Lint cookingIn(Path cacheFolder, TaskListener watcher) {
        Cook cook = new Cook(Cook.cacheIn(cacheFolder), new JavaEroder(), watcher);
        return new Lint(cook::island);
    }

    /** Returns the findings by first frame. {@code progress} runs after each frame, and may throw to cancel. */
    public List<Finding> check(WorldSource source, List<ShotRange> shots, Runnable progress) {
        return shots.stream()
                .flatMap(range -> check(source, range, progress))
                .sorted(Comparator.comparingLong(Finding::first).thenComparing(Finding::hazard))
                .toList();
    }

    private Stream<Finding> check(WorldSource source, ShotRange range, Runnable progress) {
        FrameRate rate = source.film().rate();
        ShotCheck check = new ShotCheck(source, range, land);
        Map<Hazard, Run> latest = new EnumMap<>(Hazard.class);
        List<Run> runs = new ArrayList<>();
        for (long frame = check.firstFrame; frame <= check.lastFrame; frame++) {
            for (Hazard hazard : Hazard.values()) {
                Optional<Fault> fault = isAllowed(range.shot(), hazard, rate.timeAt(frame))
                        ? Optional.empty()
                        : check.faultAt(frame, hazard);
                if (fault.isPresent()) {
                    Run run = latest.get(hazard);
                    if (run == null || run.last < frame - 1) {
                        run = new Run(hazard, frame, fault.get());
                        latest.put(hazard, run);
                        runs.add(run);
                    }
                    run.extend(frame, fault.get());
                }
            }
            if (check.isOwn(frame)) {
                progress.run();
            }
        }
        return runs.stream().map(run -> run.toFinding(range, rate));
    }

    private static boolean isAllowed(Shot shot, Hazard hazard, Time shotTime) {
        return shot.allowances().stream().anyMatch(allowance -> allowance.covers(hazard, shotTime));
    }
}
