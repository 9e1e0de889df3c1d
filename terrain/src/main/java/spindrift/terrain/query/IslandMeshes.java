package spindrift.terrain.query;

import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.mesh.Grid;
import spindrift.terrain.cook.CookedIsland;
import spindrift.terrain.ground.WaveShelter;
import spindrift.terrain.island.IslandSpec;

/** A cooked island's ground, fresh water and seabed, indexed for queries in its local frame. */
public final class IslandMeshes {
    private static final int CACHED_ISLANDS = 3;

    final MeshHeightIndex ground;
    final MeshHeightIndex freshWater;
    final Grid bedM;
    final Grid shelter;

    private IslandMeshes(CookedIsland island) {
        double halfExtentM = island.ground().spec().halfExtentM();
        ground = new MeshHeightIndex(island.ground().surface().mesh(), halfExtentM);
        freshWater = new MeshHeightIndex(island.waters().mesh(), halfExtentM);
        bedM = island.ground().bedM();
        shelter = WaveShelter.of(bedM, halfExtentM);
    }

    /** Returns a cache of the last few islands' meshes, which calls {@code cooker} for the others. */
    public static Function<IslandSpec, IslandMeshes> cached(Function<IslandSpec, CookedIsland> cooker) {
        return Caches.memoize(CACHED_ISLANDS, cooker.andThen(IslandMeshes::new));
    }
}
