package spindrift.ocean.render;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.core.frame.Quality;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.render.View;

/**
 * The sea's mesh: a world-anchored quadtree of equal patches, whose vertices morph into the next coarser level
 * (Strugar, "Continuous Distance-Dependent Level of Detail", 2009), so nothing swims or pops.
 */
final class SurfaceGrid {
    private static final int CELLS = 16;
    private static final double FINEST_CELL_M = 1.0 / 16;
    private static final double ROOT_M = 65_536;
    /** Positions relative to a multiple of this are exact in floats, so patches meet without pinholes. */
    private static final double ANCHOR_M = 64;
    /** The ratio of cell size to distance, far away. Above it, neighbouring patches could be two levels apart. */
    private static final double FAR_ANGLE = 0.021;

    /** The bounds of that ratio near the eye. */
    private static final double COARSEST = 0.016;

    private static final double FINEST = 0.002;
    private static final double CELLS_ACROSS_IMAGE = 140;
    private static final double MIN_CELL_PX = 8;

    /** The ratio is halfway to the far one at the range where the highest waves span this many pixels. */
    private static final double SMALL_WAVE_PX = 8;

    /** Must match surface.vert. */
    private static final int PATCHES_PER_DRAW = 48;

    private record GridPatch(Vec2 cornerM, double sideM, double rangeM) {}

    /** The parameters that select one draw's patches. */
    private record PatchSelection(View view, double eyeHeightM, double nearAngle, double farM, double waveM) {
        /** Returns the cell size at a distance. Must match {@code wantedCell} in surface.vert. */
        double cellM(double distanceM) {
            double range = new Vec2(distanceM, eyeHeightM).length();
            return range * Scalars.mix(nearAngle, FAR_ANGLE, range / (range + farM));
        }
    }

    private final Mesh mesh;

    SurfaceGrid(GlScope scope) {
        mesh = squares(scope, CELLS);
    }

    /** Returns a square grid mesh whose vertices are numbered row by row. */
    static Mesh squares(GlScope scope, int cells) {
        int row = cells + 1;
        IntStream corners = IntStream.range(0, cells * cells).map(cell -> cell / cells * row + cell % cells);
        IntStream indices = corners.flatMap(at -> IntStream.of(at, at + row + 1, at + 1, at, at + row, at + row + 1));
        return new Mesh(scope, indices.toArray());
    }

    /** One view's patches, grouped by the hulls that they touch, so that the rest pay nothing for hulls. */
    final class Patches {
        private final PatchSelection selection;
        private final Map<List<Waterline>, List<GridPatch>> byHulls;

        private Patches(PatchSelection selection, List<Waterline> hulls) {
            this.selection = selection;
            byHulls = visiblePatches(selection).stream()
                    .collect(Collectors.groupingBy(
                            patch -> hulls.isEmpty() ? hulls : hullsNear(patch, selection.waveM, hulls),
                            LinkedHashMap::new,
                            Collectors.toList()));
        }

        /** Draws them. {@code programs} returns a variant with its inputs set. */
        void draw(Function<String, Program> programs) {
            Vec3 eyeM = selection.view.eyeM();
            Vec2 anchor = snapped(eyeM.flat(), ANCHOR_M);
            byHulls.forEach((near, patches) -> {
                Program program = programs.apply(near.isEmpty() ? Program.PLAIN : Waterline.VARIANT)
                        .set("anchor", anchor.minus(eyeM.flat()))
                        .set("cellAngles", selection.nearAngle, FAR_ANGLE, selection.farM)
                        .setInt("hullCount", near.size());
                for (int i = 0; i < near.size(); i++) {
                    program.with(near.get(i).uniforms("hulls[" + i + "]", eyeM));
                }
                for (List<GridPatch> batch : Lists.partition(patches, PATCHES_PER_DRAW)) {
                    List<Vec3> places = Lists.transform(batch, patch -> {
                        Vec2 corner = patch.cornerM.minus(anchor);
                        return new Vec3(corner.x(), corner.z(), patch.sideM / CELLS);
                    });
                    program.set("patchPlaces", places).drawInstances(mesh, batch.size());
                }
            });
        }
    }

    /** Selects a view's patches. {@code waveM} bounds the water's displacement. */
    Patches select(View view, Quality quality, double waveM, List<Waterline> hulls) {
        double cellPx = Math.max(view.size().width() / CELLS_ACROSS_IMAGE, MIN_CELL_PX);
        double angle =
                quality == Quality.DRAFT ? COARSEST : Scalars.clamp(cellPx * view.pixelAngle(), FINEST, COARSEST);
        double farM = 200 + 15 * Math.abs(view.eyeM().y()) + waveM / (SMALL_WAVE_PX * view.pixelAngle());
        return new Patches(new PatchSelection(view, view.eyeM().y(), angle, farM, waveM), hulls);
    }

    /** Returns the hulls that touch a patch, keeping the largest if there are too many. */
    private static List<Waterline> hullsNear(GridPatch patch, double waveM, List<Waterline> hulls) {
        Vec2 middle = patch.cornerM.plus(new Vec2(patch.sideM, patch.sideM).times(0.5));
        double radiusM = Math.sqrt(0.5) * patch.sideM + waveM;
        List<Waterline> near = new ArrayList<>();
        for (Waterline hull : hulls) {
            if (hull.pose().positionM().flat().minus(middle).length() < radiusM + hull.radiusM()) {
                near.add(hull);
            }
        }
        near.sort(Comparator.comparingDouble(Waterline::lengthM).reversed());
        return near.subList(0, Math.min(near.size(), Waterline.MAX_PER_PATCH));
    }

    private static List<GridPatch> visiblePatches(PatchSelection selection) {
        double reachM = Earth.horizonDistanceM(selection.view.eyeM().y()) + Earth.horizonDistanceM(selection.waveM);
        Vec2 middle = snapped(selection.view.eyeM().flat(), ROOT_M);
        int roots = (int) Math.ceil(reachM / ROOT_M);
        List<GridPatch> patches = new ArrayList<>();
        for (int j = -roots; j <= roots; j++) {
            for (int i = -roots; i <= roots; i++) {
                descend(selection, reachM, middle.plus(new Vec2(i, j).times(ROOT_M)), ROOT_M, patches);
            }
        }
        patches.sort(Comparator.comparingDouble(GridPatch::rangeM));
        return patches;
    }

    private static void descend(
            PatchSelection selection, double reachM, Vec2 cornerM, double sideM, List<GridPatch> patches) {
        Vec3 eye = selection.view.eyeM();
        Vec2 low = cornerM.minus(eye.flat());
        Vec2 high = low.plus(new Vec2(sideM, sideM));
        double nearestM = new Vec2(Scalars.clamp(0, low.x(), high.x()), Scalars.clamp(0, low.z(), high.z())).length();
        Vec3 margin = new Vec3(1, 1, 1).times(selection.waveM);
        Box box = new Box(
                low.atHeight(-eye.y() - Earth.dropM(nearestM + 1.5 * sideM)).minus(margin),
                high.atHeight(-eye.y() - Earth.dropM(nearestM)).plus(margin));
        if (nearestM > reachM || !selection.view.isVisible(box)) {
            return;
        }
        if (sideM / CELLS <= Math.max(selection.cellM(nearestM), FINEST_CELL_M)) {
            patches.add(new GridPatch(cornerM, sideM, nearestM));
            return;
        }
        for (int child = 0; child < 4; child++) {
            Vec2 offset = new Vec2(child & 1, child >> 1).times(sideM / 2);
            descend(selection, reachM, cornerM.plus(offset), sideM / 2, patches);
        }
    }

    private static Vec2 snapped(Vec2 point, double step) {
        return new Vec2(Math.floor(point.x() / step) * step, Math.floor(point.z() / step) * step);
    }
}
