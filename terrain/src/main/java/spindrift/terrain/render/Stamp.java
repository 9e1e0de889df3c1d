package spindrift.terrain.render;

import spindrift.engine.gl.GlScope;
import spindrift.terrain.cook.Cook;
import spindrift.terrain.island.IslandSpec;

/** A far island on the device. */
final class Stamp implements AutoCloseable {
    private final GlScope scope = new GlScope();
    final LandMesh mesh;

    Stamp(IslandSpec spec) {
        mesh = new LandMesh(scope, Cook.stamp(spec), Cook.stampCellM(spec), 2);
    }

    @Override
    public void close() {
        scope.close();
    }
}
