package spindrift.world.render;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.ViewTargets;
import spindrift.terrain.render.FoliageWind;
import spindrift.terrain.render.LandRenderer;
import spindrift.terrain.render.PreparedLand;
import spindrift.world.state.SceneSnapshot;

/** The islands' render feature. It allocates nothing on the device until an island is visible. */
final class LandFeature implements RenderFeature<SceneSnapshot> {
    private final Supplier<LandRenderer> factory;
    private @Nullable LandRenderer renderer;
    private @Nullable PreparedLand prepared;

    LandFeature(Supplier<LandRenderer> factory) {
        this.factory = factory;
    }

    @Override
    public void beginFrame(List<SceneSnapshot> snapshots, ViewTargets targets) {
        if (renderer != null
                && snapshots.stream().allMatch(snapshot -> snapshot.islands().isEmpty())) {
            renderer.releaseIslands();
        }
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        double actionS = snapshot.clocks().actionS();
        FoliageWind wind = new FoliageWind(
                snapshot.weather().windMps(), snapshot.sea().foam().windRunM(actionS), actionS);
        prepared = new PreparedLand(this::renderer, snapshot.islands(), wind);
        return prepared;
    }

    private LandRenderer renderer() {
        if (renderer == null) {
            renderer = factory.get();
        }
        return renderer;
    }

    /** Returns the current snapshot's land, for later features that stand on it or in its shadow. */
    PreparedLand prepared() {
        return Objects.requireNonNull(prepared, "Land comes earlier in the list of features");
    }
}
