package spindrift.terrain.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Hash;

/** The signed distance field of an island, which is negative inside it. It is evaluated one column at a time. */
public final class IslandSdf {
    /** A cliff's top is sampled this far inland, where the height grid has not yet fallen to the sea. */
    private static final double BRINK_M = 9;

    /** A cliff leans back by this much for each metre up. */
    private static final double LEAN = 0.1;

    private static final double FAR_M = 99;

    private final Landform form;
    private final Grid topM;
    private final ToDoubleFunction<Vec2> bankM;
    private final List<RockTower> towers;
    private final List<SeaArch> arches;
    private final Optional<Fractures> fractures;
    private final int noiseSeed;

    /** Creates a field with no streams from a height grid. If it is not {@code fractured}, its rock is smooth. */
    public IslandSdf(Landform form, Grid topM, boolean fractured) {
        this(form, topM, point -> FAR_M, fractured);
    }

    /** {@code bankM} gives the distance to a stream or lake, whose banks must stay where they were cut. */
    public IslandSdf(Landform form, Grid topM, ToDoubleFunction<Vec2> bankM, boolean fractured) {
        this.bankM = bankM;
        this.form = form;
        this.topM = topM;
        towers = form.layout().towers();
        arches = form.layout().arches();
        fractures = fractured ? Optional.of(new Fractures(form.spec().seed())) : Optional.empty();
        noiseSeed = (int) Hash.of(form.spec().seed(), "dunes");
    }

    public GroundColumn columnAt(Vec2 pointM) {
        return new GroundColumn(pointM);
    }

    /** Returns the rock's softness, from 0 to 1. A stream's banks are hard, so that smoothing does not move them. */
    public double softnessAt(Vec3 placeM) {
        return fractures.map(beds -> beds.softnessAt(placeM.flat(), placeM.y())).orElse(0.0)
                * Scalars.smoothstep(1, 7, bankM.applyAsDouble(placeM.flat()));
    }

    /** A tower's values in one column. */
    private record TowerColumn(double outsideM, double capM, double taper) {}

    /** The field along one vertical line. */
    public final class GroundColumn {
        private final Vec2 pointM;
        private final double seawardM;
        private final double cliff;
        private final double floorM;
        private final double hillM;

        /** The cosine of the hill's slope, which turns a height above it into a distance. */
        private final double flatness;

        private final List<TowerColumn> towerColumns = new ArrayList<>();
        private final List<SeaArch> tunnels;

        /** 1 in a stream and on its banks, which stay as they were cut whatever cliff or tower is in the way. */
        private final double channel;

        /** Scales the fractures. It is below 1 near a slender stack, which they would otherwise cut through. */
        private final double fractureScale;

        private GroundColumn(Vec2 pointM) {
            this.pointM = pointM;
            seawardM = form.seawardM().at(pointM);
            cliff = form.cliff().at(pointM);
            Vec2 outwards = form.seawardM().slopeAt(pointM);
            double fromWaterM = bankM.applyAsDouble(pointM);
            channel = Scalars.smoothstep(6, 2.5, fromWaterM);
            double backM = Scalars.clamp(seawardM + BRINK_M, 0, 2.5 * BRINK_M)
                    * Scalars.smoothstep(0.1, 0.5, cliff)
                    * Scalars.smoothstep(3, 12, fromWaterM);
            Vec2 onTop = pointM.minus(outwards.times(backM / Math.max(outwards.length(), 0.3)));
            double duneM = seawardM < -4
                    ? Scalars.smoothstep(-4, -20, seawardM) * 0.22 * ShapeMath.fractal(noiseSeed, pointM, 9, 2)
                    : 0;
            floorM = form.shelfM().at(pointM);
            // Erosion must not wear through an arch's roof.
            double spared = arches.stream()
                    .mapToDouble(arch -> Scalars.smoothstep(5, 2.5, pointM.distanceTo(arch.centreM()) / arch.radiusM()))
                    .reduce(0, Math::max);
            hillM = Scalars.mix(topM.at(onTop), form.raisedM().at(onTop), spared * (1 - channel))
                    + duneM * Scalars.smoothstep(0, 4, fromWaterM);
            Vec2 slope = (spared > 0.5 ? form.raisedM() : topM).slopeAt(onTop);
            flatness = 1 / Math.sqrt(1 + Math.min(slope.dot(slope), 9));
            for (RockTower tower : towers) {
                if (pointM.distanceTo(tower.centreM()) < tower.footRadiusM() + 22) {
                    towerColumns.add(new TowerColumn(tower.outsideM(pointM), tower.capM(pointM), tower.taper()));
                }
            }
            double stackScale = towers.stream()
                    .filter(tower -> tower.isWithin(pointM, tower.taper() * tower.heightM() + 10))
                    .mapToDouble(tower -> Scalars.clamp(tower.radiusM() / 12, 0.3, 1))
                    .max()
                    .orElse(1);
            fractureScale = Scalars.mix(1, stackScale, Scalars.smoothstep(-4, 8, seawardM));
            tunnels = arches.stream().filter(arch -> arch.isNear(pointM)).toList();
        }

        /** Returns the height below which the column is solid. */
        public double lowestM() {
            if (isSmooth()) {
                return Math.max(floorM, seawardM < 0 ? hillM : floorM);
            }
            boolean byTheSea = seawardM + LEAN * hillM > -2 * Fractures.DEEPEST_M || !tunnels.isEmpty();
            return (byTheSea ? floorM : Math.max(hillM - Fractures.DEEPEST_M / flatness, floorM)) - 2;
        }

        /** Returns the height above which the column is air. */
        public double highestM() {
            if (isSmooth()) {
                return lowestM();
            }
            double highest = Math.max(floorM, seawardM < 2 * Fractures.FURTHEST_OUT_M ? hillM : floorM);
            for (TowerColumn column : towerColumns) {
                double reachM = Math.max(column.outsideM - 2 * Fractures.FURTHEST_OUT_M, 0);
                highest = Math.max(highest, column.capM - reachM / column.taper);
            }
            return highest + 2 * Fractures.FURTHEST_OUT_M / flatness;
        }

        /** Returns whether no rock is near, so that the surface is a plain height field. */
        private boolean isSmooth() {
            boolean walled = cliff > 0.03
                    && seawardM < 3 * Fractures.FURTHEST_OUT_M
                    && seawardM + LEAN * hillM > -2 * Fractures.DEEPEST_M;
            return !walled && towerColumns.isEmpty() && tunnels.isEmpty() && (seawardM > 0 || steepness() == 0);
        }

        private double steepness() {
            return 0.6 * Scalars.smoothstep(0.62, 0.5, flatness);
        }

        public double distanceM(double heightM) {
            double top = (heightM - hillM) * flatness;
            double wall = seawardM + LEAN * heightM;
            double walled = Scalars.smoothstep(0.03, 0.4, cliff);
            // On a beach the height field runs down under the sea, where the shelf replaces it.
            double beach = seawardM < 0 ? top : heightM - floorM;
            double land = Scalars.mix(beach, ShapeMath.smoothMax(top, wall, 5), walled);
            double rock = Math.max(seawardM < 0 ? steepness() : 0, Scalars.smoothstep(-9, 1, wall - top) * walled);
            double tower = FAR_M;
            for (TowerColumn column : towerColumns) {
                double below = column.capM - heightM;
                tower = ShapeMath.smoothMin(
                        tower, ShapeMath.smoothMax(column.outsideM - below * column.taper, -0.85 * below, 7), 3);
            }
            rock = Math.max(rock, Scalars.smoothstep(8, 0, tower - land));
            land = ShapeMath.smoothMin(land, tower, 5);
            double clefts = 1;
            for (SeaArch arch : tunnels) {
                double tunnel = arch.distanceM(pointM, heightM);
                rock = Math.max(rock, Scalars.smoothstep(8, 0, tunnel));
                land = ShapeMath.smoothMax(land, -tunnel, 5);
                clefts *= Scalars.smoothstep(10, 22, tunnel);
            }
            if (rock > 0
                    && fractures.isPresent()
                    && land > -Fractures.DEEPEST_M - 2
                    && land < Fractures.FURTHEST_OUT_M + 2.5) {
                land += rock * fractureScale * fractures.get().at(pointM, heightM, clefts);
            }
            land = ShapeMath.smoothMin(land, heightM - floorM, 1.5 * walled + 1e-3);
            return Scalars.mix(land, Math.min(Scalars.mix(beach, top, walled), heightM - floorM), channel);
        }
    }
}
