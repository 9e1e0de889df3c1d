package spindrift.script.words;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.function.Supplier;
import spindrift.core.error.BadInputException;
import spindrift.film.Scene;
import spindrift.film.json.SavedVoyage;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneCarryOver;
import spindrift.world.state.SceneEnd;

/** Finds the state that a scene goes on from: the end of another scene, or a saved voyage. */
final class VoyageSources {
    private final Evaluation run;
    private final SceneEnds ends = new SceneEnds();
    private final Supplier<SceneEnds> finalEnds;

    VoyageSources(Evaluation run) {
        this.run = run;
        finalEnds = Suppliers.memoize(run::findEnds)::get;
    }

    /** Returns the ends of the scenes, by the shots so far. */
    SceneEnds ends() {
        return ends;
    }

    /** Returns the scene that goes on from the end of the one of a name. */
    WorldScene after(String name) {
        Scene declared = run.declaredScene(name, "the scenes that go on from it");
        if (!(declared instanceof WorldScene earlier)) {
            throw new BadInputException("Only a scene of the built-in world can be gone on from, and '" + name
                    + "' is not one. Remove 'after:'.");
        }
        // A run that builds no shot needs the scene's names, and not its state.
        SceneEnd end =
                run.games().isRecording() ? SceneEnd.START : finalEnds.get().of(earlier.name());
        ends.use(earlier.name(), end);
        long seed = run.settings().seed();
        return run.untimed(() -> {
            run.spawnChecks().run(earlier, seed);
            return SceneCarryOver.from(earlier, seed, end);
        });
    }

    /** Returns the scene that a file holds. */
    WorldScene load(String path) {
        Path file = run.resolve(path);
        SavedVoyage saved = run.read(file, SavedVoyage.class, SavedVoyage::read);
        long seed = run.settings().seed();
        if (saved.seed() != seed) {
            throw new BadInputException(
                    file + " was saved in the world of seed " + saved.seed() + ", and this film has seed " + seed
                            + ". Write film { seed " + saved.seed() + " } above this line.");
        }
        return WorldScene.of(saved.scene());
    }
}
