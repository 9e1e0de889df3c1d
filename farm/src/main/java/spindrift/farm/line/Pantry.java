package spindrift.farm.line;

import java.util.stream.LongStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.engine.math.Vec3;
import spindrift.farm.job.Selection;
import spindrift.terrain.cook.Cook;
import spindrift.engine.error.TaskListener;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.render.LandInstant;
import spindrift.terrain.water.JavaEroder;
import spindrift.world.film.WorldScene;
import spindrift.world.state.WorldSource;

/** Cooks the islands that some frames need into the cache, ahead of a render. It uses no device. */
public final class Pantry {
    /** An island to cook, with its name if a script placed it. */
    public record Order(Optional<String> name, IslandSpec spec) {}

    private final BakeCache cache;
    private final Cook cook;

    public Pantry(Path cacheFolder, TaskListener watcher) {
        cache = Cook.cacheIn(cacheFolder);
        cook = new Cook(cache, new JavaEroder(), watcher);
    }

    /** Returns each scripted island, and each natural one that a camera comes near enough to need, without repeats. */
    public static List<Order> ordersOf(WorldSource source, LongStream frames) {
        Map<IslandSpec, Order> orders = new LinkedHashMap<>();
        frames.forEach(frame -> {
            WorldScene scene = source.sceneAt(frame);
            scene.islands()
                    .forEach(staged ->
                            orders.putIfAbsent(staged.spec(), new Order(Optional.of(staged.name()), staged.spec())));
            Vec3 eyeM =
                    source.timeline().cameraAt(frame).position().plus(scene.locationM().atHeight(0));
            source.islandsAt(frame).stream()
                    .filter(island -> LandInstant.isCookedFor(island, eyeM))
                    .forEach(island -> orders.putIfAbsent(island.spec(), new Order(Optional.empty(), island.spec())));
        });
        return List.copyOf(orders.values());
    }

    /**
     * Cooks an island unless it is cached, and returns whether it did. Unlike a render, it fails if the cache cannot
     * keep it.
     */
    public boolean stock(IslandSpec spec) {
        if (cook.has(spec)) {
            return false;
        }
        requireWritable();
        cook.island(spec);
        if (!cook.has(spec)) {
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
