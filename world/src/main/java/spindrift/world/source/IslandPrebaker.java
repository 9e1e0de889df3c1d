package spindrift.world.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import spindrift.core.cache.BakeCache;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.math.Vec3;
import spindrift.core.task.TaskListener;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.render.PreparedLand;
import spindrift.terrain.water.JavaEroder;
import spindrift.world.scene.WorldScene;

/** Cooks the islands that some frames need into the cache, ahead of a render. It uses no device. */
public final class IslandPrebaker {
    /** An island to cook, with its name if a script placed it. */
    public record NeededIsland(Optional<String> name, IslandSpec spec) {}

    private final BakeCache cache;
    private final IslandCooker cooker;

    public IslandPrebaker(Path cacheFolder, TaskListener progress) {
        cache = IslandCooker.cacheIn(cacheFolder);
        cooker = new IslandCooker(cache, new JavaEroder(), progress);
    }

    /** Returns each scripted island, and each natural one that a camera comes near enough to need, without repeats. */
    public static List<NeededIsland> islandsOf(WorldSource source, LongStream frames) {
        Map<IslandSpec, NeededIsland> islands = new LinkedHashMap<>();
        frames.filter(frame -> source.timeline().locate(frame).shot().chart().isEmpty())
                .forEach(frame -> {
                    WorldScene scene = source.sceneAt(frame);
                    scene.islands()
                            .forEach(staged -> islands.putIfAbsent(
                                    staged.spec(), new NeededIsland(Optional.of(staged.name()), staged.spec())));
                    Vec3 eyeM = source.timeline()
                            .cameraAt(frame)
                            .position()
                            .plus(scene.locationM().atHeight(0));
                    source.islandsAt(frame).stream()
                            .filter(island -> PreparedLand.isCookedFor(island, eyeM))
                            .map(island -> island.spec().uncleared())
                            .forEach(spec -> islands.putIfAbsent(spec, new NeededIsland(Optional.empty(), spec)));
                });
        return List.copyOf(islands.values());
    }

    /** Cooks an island unless it is cached, and returns whether it did. It fails if the cache cannot keep it. */
    public boolean cookIfMissing(IslandSpec spec) {
        if (cooker.has(spec)) {
            return false;
        }
        requireWritable();
        cooker.island(spec);
        if (!cooker.has(spec)) {
            throw new MachineException(
                    "Cannot keep an island in " + cache.folder() + ". Check that its disk has room.");
        }
        return true;
    }

    private void requireWritable() {
        String message = "Cannot write to the cache folder " + cache.folder() + ". Name another with --cache.";
        try {
            if (!Files.isWritable(Files.createDirectories(cache.folder()))) {
                throw new BadInputException(message);
            }
        } catch (IOException e) {
            throw new BadInputException(message, e);
        }
    }
}
