package spindrift.studio.lint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.ocean.surface.SeabedSample;
import spindrift.terrain.cook.CookedIsland;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.WaveShelter;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;

/** Answers height queries against cooked islands, which it loads on demand. Positions are in world space. */
final class LintTerrain {
    /** The step along a path. It is far finer than a mesh's cells, so no ridge fits between two steps. */
    private static final double STEP_M = 0.25;

    /** The length of the segments that a path is cut into. A segment over open sea is skipped. */
    private static final double STRETCH_M = 50;

    private static final int ISLANDS_KEPT = 3;

    private record Cooked(MeshClearance solid, MeshClearance waters, Grid bedM, Grid shelter) {}

    private final Function<IslandSpec, CookedIsland> cook;

    /** The cached islands, in order of last use. */
    private final Map<IslandSpec, Cooked> kept = new LinkedHashMap<>(ISLANDS_KEPT, 1, true);

    LintTerrain(Function<IslandSpec, CookedIsland> cook) {
        this.cook = cook;
    }

    /** Returns a point's height above the ground, or minus its depth if it is inside the ground. */
    double clearanceM(List<Island> islands, Vec3 pointM) {
        return clearanceM(islands, pointM, Cooked::solid);
    }

    /** Returns minus a point's depth in a lake or stream, if it is in one. The point must be above ground. */
    OptionalDouble submergedM(List<Island> islands, Vec3 pointM) {
        return DoubleStream.of(clearanceM(islands, pointM, Cooked::waters))
                .filter(clearanceM -> clearanceM < 0)
                .findAny();
    }

    private double clearanceM(List<Island> islands, Vec3 pointM, Function<Cooked, MeshClearance> surface) {
        return reaching(islands, pointM.flat(), 0)
                .mapToDouble(island -> surface.apply(cooked(island))
                        .clearanceM(pointM.minus(island.centreM().atHeight(0))))
                .min()
                .orElse(pointM.y() - Ground.FLOOR_M);
    }

    /** Returns the least clearance strictly inside a path that runs from 0 to 1. It is infinite over open sea. */
    double lowestAlongM(List<Island> islands, DoubleFunction<Vec3> path, double lengthM) {
        int stretches = (int) Math.ceil(lengthM / STRETCH_M);
        double lowestM = Double.POSITIVE_INFINITY;
        for (int stretch = 0; stretch < stretches && lengthM > STEP_M; stretch++) {
            Vec2 middleM = path.apply((stretch + 0.5) / stretches).flat();
            List<Island> near = reaching(islands, middleM, STRETCH_M).toList();
            int steps = near.isEmpty() ? 0 : (int) Math.ceil(lengthM / stretches / STEP_M);
            for (int step = 0; step < steps; step++) {
                Vec3 pointM = path.apply((stretch + (step + 0.5) / steps) / stretches);
                lowestM = Math.min(lowestM, clearanceM(near, pointM));
            }
        }
        return lowestM;
    }

    /** Returns the depth and shelter that the rendered waves use at a point. */
    SeabedSample shoalAt(List<Island> islands, Vec2 pointM) {
        double depthM = SeabedSample.OPEN.depthM();
        double shelter = 0;
        for (Island island : reaching(islands, pointM, 0).toList()) {
            Vec2 ownM = pointM.minus(island.centreM());
            Cooked cooked = cooked(island);
            depthM = Math.min(depthM, -cooked.bedM().at(ownM));
            shelter = Math.max(
                    shelter,
                    cooked.shelter().at(ownM)
                            * WaveShelter.edgeFade(ownM, island.spec().halfExtentM()));
        }
        return new SeabedSample(depthM, shelter);
    }

    private static Stream<Island> reaching(List<Island> islands, Vec2 pointM, double marginM) {
        return islands.stream()
                .filter(island ->
                        pointM.minus(island.centreM()).length() < island.spec().halfExtentM() + marginM);
    }

    private Cooked cooked(Island island) {
        Cooked cooked = kept.computeIfAbsent(island.spec(), spec -> {
            CookedIsland whole = cook.apply(spec);
            Ground ground = whole.ground();
            return new Cooked(
                    new MeshClearance(ground.surface().mesh(), spec.halfExtentM()),
                    new MeshClearance(whole.waters().mesh(), spec.halfExtentM()),
                    ground.bedM(),
                    WaveShelter.of(ground.bedM(), spec.halfExtentM()));
        });
        if (kept.size() > ISLANDS_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return cooked;
    }
}
