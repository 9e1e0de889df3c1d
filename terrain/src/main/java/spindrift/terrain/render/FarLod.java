package spindrift.terrain.render;

import spindrift.engine.gl.GlScope;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.ground.LodHierarchy;
import spindrift.terrain.island.IslandSpec;

/** A distant island's low-detail mesh on the device, which needs no cooking. */
final class FarLod {
    final LandMesh mesh;

    FarLod(GlScope scope, IslandSpec spec) {
        GroundMesh skin = IslandCooker.farLod(spec);
        double cellM = IslandCooker.farLodCellM(spec);
        mesh = new LandMesh(scope, skin, cellM, LodHierarchy.of(skin.mesh(), cellM, 2));
    }
}
