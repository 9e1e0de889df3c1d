package spindrift.terrain.cook;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.terrain.ground.Ground;

/**
 * The change of height that an island's level clearings make, in its local frame. Each takes the land within it to that
 * land's mean height, and blends back to the ground around it. Where two overlap, the later one wins. Nothing below sea
 * level moves, so the coast and the seabed stay as they are.
 */
public final class Levelling {
    static final Levelling NONE = new Levelling();

    /** The level ground extends this far beyond a clearing, so that interpolated heights are level to its edge. */
    private static final double MARGIN_M = 1.5 * Ground.CELL_M;

    /** The width of the blend for each metre that is cut or filled at the edge, and its least width. */
    private static final double BLEND_RUN = 2;

    private static final double MIN_BLEND_M = 5;

    /**
     * The deepest fill of a clearing that reaches the sea, as a fraction of its radius and at least a height. Lower
     * ground is stretched up to the level, so that a cliff keeps its rock and its foot.
     */
    private static final double FILL_PER_RADIUS = 0.6;

    private static final double MIN_FILL_M = 5;

    /** How far the mesh may lie below the lowest of the grid's heights. */
    private static final double ROUGHNESS_M = 3;

    /** Ground below this fraction of the level is never raised to it. */
    private static final double SHORE_PER_LEVEL = 0.1;

    private static final int RINGS = 12;
    private static final int SPOKES = 24;
    private static final double SLOPE_STEP_M = 0.2;

    /** One level clearing. Ground above {@code brinkM} is taken to its level. */
    private record LevelSite(Clearing clearing, double levelM, double brinkM, double blendM) {
        /** Returns 1 within the clearing, falling to 0 over a width outside it. */
        double nearness(Vec3 pointM, double widthM) {
            return Scalars.smoothstep(MARGIN_M + widthM, MARGIN_M, clearing.outsideM(pointM.flat()));
        }

        double targetM(double groundM) {
            return groundM <= 0 ? groundM : levelM * Math.min(groundM / brinkM, 1);
        }
    }

    private final List<LevelSite> sites = new ArrayList<>();

    private Levelling() {}

    /** Plans the levelling of an island whose top surface, without clearings, is {@code heightM}. */
    public Levelling(List<Clearing> clearings, Grid heightM) {
        clearings.stream()
                .filter(clearing -> clearing.kind() == Clearing.ClearingKind.LEVEL)
                .forEach(clearing -> addSite(clearing, heightM));
    }

    private void addSite(Clearing clearing, Grid heightM) {
        // Rings of equal area.
        OptionalDouble meanM = IntStream.range(0, RINGS)
                .mapToDouble(ring -> clearing.radiusM() * Math.sqrt((ring + 0.5) / RINGS))
                .flatMap(radiusM -> dryHeightsAround(clearing.centreM(), radiusM, heightM))
                .average();
        meanM.ifPresent(levelM -> {
            double stepM = dryHeightsAround(clearing.centreM(), clearing.radiusM() + MARGIN_M, heightM)
                    .map(edgeM -> Math.abs(edgeM - levelM))
                    .max()
                    .orElse(0);
            double blendM = Scalars.clamp(BLEND_RUN * stepM, MIN_BLEND_M, clearing.maxBlendM() - MARGIN_M);
            sites.add(new LevelSite(clearing, levelM, brinkM(clearing, levelM, heightM), blendM));
        });
    }

    private static double brinkM(Clearing clearing, double levelM, Grid heightM) {
        double lowestM = IntStream.range(0, heightM.values().length)
                .filter(cell -> clearing.outsideM(heightM.positionOf(cell)) < MARGIN_M)
                .mapToDouble(cell -> heightM.values()[cell])
                .min()
                .orElse(0);
        double brinkM = lowestM > 0
                ? Math.min(lowestM, levelM) - ROUGHNESS_M
                : levelM - Math.max(FILL_PER_RADIUS * clearing.radiusM(), MIN_FILL_M);
        return Math.max(brinkM, SHORE_PER_LEVEL * levelM);
    }

    private DoubleStream dryHeightsAround(Vec2 centreM, double radiusM, Grid heightM) {
        return IntStream.range(0, SPOKES)
                .mapToObj(spoke ->
                        centreM.plus(Vec2.ofBearing(360.0 * spoke / SPOKES).times(radiusM)))
                .mapToDouble(pointM -> heightOf(pointM.atHeight(heightM.at(pointM))))
                .filter(groundM -> groundM > 0);
    }

    /** Returns the height to which a point of the ground moves. */
    double heightOf(Vec3 pointM) {
        double heightM = pointM.y();
        for (LevelSite site : sites) {
            heightM += site.nearness(pointM, site.blendM) * (site.targetM(pointM.y()) - heightM);
        }
        // A second pass restores any level ground that a neighbour's blend has reached into.
        for (LevelSite site : sites) {
            heightM += site.nearness(pointM, MIN_BLEND_M) * (site.targetM(pointM.y()) - heightM);
        }
        return heightM;
    }

    /** Returns how fully a point of the ground is levelled, from 0 to 1. */
    double weightAt(Vec3 pointM) {
        double weight = 0;
        for (LevelSite site : sites) {
            weight = Math.max(
                    weight,
                    site.nearness(pointM, site.blendM)
                            * Scalars.smoothstep(Math.max(site.brinkM - 1, 0), site.brinkM, pointM.y()));
        }
        return weight;
    }

    /** Returns the normal of the moved ground, by the cofactors of the move's Jacobian. Overhangs unfold to face up. */
    Vec3 normalOf(Vec3 pointM, Vec3 normal) {
        double up = Scalars.mix(normal.y(), Math.max(normal.y(), 0.3), weightAt(pointM));
        double stretch = slopeAlong(pointM, Vec3.UP);
        return new Vec3(
                        normal.x() * stretch - up * slopeAlong(pointM, new Vec3(1, 0, 0)),
                        up,
                        normal.z() * stretch - up * slopeAlong(pointM, new Vec3(0, 0, 1)))
                .normalized();
    }

    private double slopeAlong(Vec3 pointM, Vec3 axis) {
        Vec3 stepM = axis.times(SLOPE_STEP_M);
        return (heightOf(pointM.plus(stepM)) - heightOf(pointM.minus(stepM))) / (2 * SLOPE_STEP_M);
    }

    /** Returns a grid of heights after the levelling. */
    public Grid applyTo(Grid heightM) {
        if (sites.isEmpty()) {
            return heightM;
        }
        float[] heights = heightM.values().clone();
        for (int cell = 0; cell < heights.length; cell++) {
            heights[cell] = (float) heightOf(heightM.positionOf(cell).atHeight(heights[cell]));
        }
        return heightM.withValues(heights);
    }
}
