package spindrift.script.words;

import com.google.common.base.Suppliers;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.entity.ActorRegistry;
import spindrift.actors.entity.Entity;
import spindrift.script.value.SourceLocation;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneEnvironment;

/** Spawns the entities that depend on the rest of their scene, so that an error is reported at the entity's own line. */
final class SpawnChecks {
    private final IdentityHashMap<Entity, SourceLocation> unchecked = new IdentityHashMap<>();

    void add(Entity entity, SourceLocation line) {
        unchecked.put(entity, line);
    }

    /** Checks the entities of a finished scene that have not been checked yet. */
    void run(WorldScene scene, long seed) {
        Supplier<ActorRegistry> actors = Suppliers.memoize(() -> new SceneEnvironment(scene, seed).actors())::get;
        for (Entity entity : scene.entities()) {
            Optional.ofNullable(unchecked.remove(entity))
                    .ifPresent(line -> line.check(() -> actors.get().actorOf(entity)));
        }
    }
}
