package spindrift.terrain.render;

import spindrift.engine.gl.GlScope;
import spindrift.terrain.cook.Cook;
import spindrift.terrain.ground.Levels;
import spindrift.terrain.ground.Skin;
import spindrift.terrain.island.IslandSpec;

/** A distant island's low-detail mesh on the device, which needs no cooking. */
final class Stamp implements AutoCloseable {
    private final GlScope scope = new GlScope();
    final LandMesh mesh;

    Stamp(IslandSpec spec) {
        Skin skin = Cook.stamp(spec);
        double cellM = Cook.stampCellM(spec);
        mesh = new LandMesh(scope, skin, cellM, Levels.of(skin.mesh(), cellM, 2));
    }

    @Override
    public void close() {
        scope.close();
    }
}
