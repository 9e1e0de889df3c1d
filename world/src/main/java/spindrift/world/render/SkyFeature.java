package spindrift.world.render;

import java.util.List;
import java.util.stream.Stream;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.ViewTargets;
import spindrift.sky.render.SkyRenderer;
import spindrift.sky.state.SkyKeys;
import spindrift.world.state.SceneSnapshot;

/** The sky's render feature. */
record SkyFeature(SkyRenderer renderer) implements RenderFeature<SceneSnapshot> {
    @Override
    public void beginFrame(List<SceneSnapshot> snapshots, ViewTargets targets) {
        List<SkyKeys> needed = snapshots.stream()
                .flatMap(snapshot -> snapshot.skyKeys().stream()
                        .flatMap(keys ->
                                Stream.of(keys, keys.litBy(snapshot.sky().bolts()))))
                .toList();
        renderer.beginFrame(snapshots.get(0).seed(), needed, targets);
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        return renderer.prepare(
                snapshot.seed(), snapshot.clocks(), snapshot.sky(), snapshot.eyeM(), snapshot.skyKeys());
    }
}
