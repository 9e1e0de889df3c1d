package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Quality;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.terrain.scatter.GrassScatter;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.scatter.ScatterVariant;

/** Chooses each prop's level of detail in one view, from its distance alone, and groups props into batches. Each selection replaces the last, and reuses its memory. */
final class PropLodSelector {
    /** An impostor's texels may be this many pixels wide before the mesh takes over. */
    private static final double MAGNIFICATION = 1.4;

    /** The widest impostor, as a fraction of the image's width, unless that is very few pixels. */
    private static final double WIDEST_IMPOSTOR = 0.085;

    private static final double MIN_MESH_PIXELS = 24;

    /** Levels of detail cross-fade between a distance and this multiple of it. */
    private static final double CROSSFADE = 1.2;

    /** A prop starts to shrink at this fraction of its draw distance. */
    private static final double SHRINKING = 0.7;

    /** The widths in pixels above which a rock uses each of its finer levels. */
    private static final double[] ROCK_PIXELS = {220, 40};

    private static final int MESH_LEVELS = ROCK_PIXELS.length + 1;

    /** The lens that draw distances are set for, as twice the tangent of its half angle. Longer lenses see further. */
    private static final double REFERENCE_LENS = 0.9;

    /** A shadow map with finer texels than this shows how thin trunks meet the ground. */
    private static final double FINE_SHADOW_M = 0.15;

    /** Plants rooted below this height cast their shadows on sand, which shows every leaf. */
    private static final double BEACH_M = 4;

    /** A prop narrower than this fraction of the image has no reflection of its own. */
    private static final double MIN_REFLECTED_SHARE = 0.006;

    /** A rock narrower than this fraction of the image is reflected at its coarsest level. */
    private static final double FINE_REFLECTED_SHARE = 0.04;

    /** A smaller prop is quicker to draw than to test against the view. */
    private static final double MIN_CULLED_PIXELS = 120;

    final Impostors impostors;
    final PropBatch quads = new PropBatch();
    final Map<MeshKey, PropBatch> meshes = new LinkedHashMap<>();

    /** The same batches, by variety and level, for a look-up that is quicker than hashing. */
    private final @Nullable PropBatch[] batches = new PropBatch[ScatterVariant.ALL.size() * MESH_LEVELS];

    /** A plant or rock variety at one level of detail. */
    record MeshKey(ScatterVariant variety, int level) {}

    private record RangedGroup(PropGroup group, double rangeM) {}

    PropLodSelector(Impostors impostors) {
        this.impostors = impostors;
    }

    private void clear() {
        quads.clear();
        meshes.values().forEach(PropBatch::clear);
        meshes.clear();
    }

    /** Returns the longest side of a prop kind's bounding box. */
    static double sizeM(ScatterKind kind) {
        return Math.max(kind.heightM(), 2 * (kind.isRock() ? 1.3 * kind.trunkM() : kind.crownM()));
    }

    /** Selects props for a camera, nearest first, so that the depth test saves the most work. */
    void selectForCamera(LoadedProps island, IslandView view, Quality quality) {
        clear();
        Vec3 eyeM = view.eyeM();
        double grassM = GrassScatter.DRAW_DISTANCE_M * (quality == Quality.DRAFT ? 0.5 : 1);
        List<PropGroup> groups =
                new ArrayList<>(island.grassGroups(box -> box.distanceTo(eyeM) < grassM && view.isVisible(box)));
        island.groups.stream().filter(group -> view.isVisible(group.bounds)).forEach(groups::add);
        groups.stream()
                .map(group -> new RangedGroup(group, group.bounds.distanceTo(eyeM)))
                .sorted(Comparator.comparingDouble(RangedGroup::rangeM))
                .forEachOrdered(ranged -> pick(ranged.group, view, quality));
    }

    private void pick(PropGroup group, IslandView view, Quality quality) {
        Vec3 eyeM = view.eyeM();
        double pixelAngle = view.view().pixelAngle();
        int width = view.view().size().width();
        double zoom = Math.max(1, REFERENCE_LENS / (pixelAngle * width));
        double pixelsPerRadian = (quality == Quality.DRAFT ? 0.6 : 1) / pixelAngle;
        double grassZoom = quality == Quality.DRAFT ? 0.5 : 1;
        double nearestM = group.bounds.distanceTo(eyeM);
        double widestImpostor =
                Math.min(MAGNIFICATION * impostors.tileTexels, Math.max(MIN_MESH_PIXELS, WIDEST_IMPOSTOR * width));
        for (int index : group.orderFrom(eyeM)) {
            if (group.drawDistancesM[index] * zoom < nearestM) {
                continue;
            }
            ScatterKind kind = group.kinds[index];
            double reachM = group.drawDistancesM[index] * (kind == ScatterKind.GRASS ? grassZoom : zoom);
            double rangeM = group.rangeM(index, eyeM);
            double share = rangeM <= SHRINKING * reachM ? 1 : Scalars.smoothstep(reachM, SHRINKING * reachM, rangeM);
            double pixels = group.sizesM[index] / rangeM * pixelsPerRadian;
            if (share >= 0.02 && (pixels <= MIN_CULLED_PIXELS || view.isVisible(boxAround(group, index)))) {
                add(group.props, index, kind, share * group.props.scale(index), pixels, widestImpostor);
            }
        }
    }

    private static Box boxAround(PropGroup group, int index) {
        Vec3 reach = new Vec3(1, 1, 1).times(0.9 * group.sizesM[index]);
        return new Box(group.middleM(index).minus(reach), group.middleM(index).plus(reach));
    }

    /** Adds a prop at the levels of detail for its size in pixels. */
    private void add(ScatterInstances props, int index, ScatterKind kind, double scale, double pixels, double widest) {
        if (kind.isRock()) {
            double from = 0;
            for (int level = 0; level <= ROCK_PIXELS.length; level++) {
                double to = level == ROCK_PIXELS.length ? 1 : shareAbove(ROCK_PIXELS[level], pixels);
                addMesh(props, index, level, scale, from, to);
                from = to;
            }
        } else if (kind == ScatterKind.GRASS) {
            addMesh(props, index, 0, scale, 0, 1);
        } else {

            // A palm's impostor loses its leaflets, and shows two trunks where two views blend.
            double mesh = shareAbove(kind == ScatterKind.PALM ? 0.55 * widest : widest, pixels);
            addMesh(props, index, 0, scale, 0, mesh);
            quads.add(props, index, scale, mesh, 1, impostors.slotOf(props.variantIndex(index)));
        }
    }

    private static double shareAbove(double threshold, double size) {
        return size * CROSSFADE <= threshold ? 0 : Scalars.smoothstep(threshold / CROSSFADE, threshold, size);
    }

    /**
     * Selects props for the reflection: plants as impostors, rocks as meshes. They scale in as they get large enough.
     */
    void selectForReflection(LoadedProps island, IslandView view) {
        clear();
        double widthAngle = view.view().pixelAngle() * view.view().size().width();
        for (PropGroup group : island.groups) {
            double leastM = MIN_REFLECTED_SHARE * widthAngle * group.bounds.distanceTo(view.eyeM());
            if (group.prominent.length > 0
                    && group.sizesM[group.prominent[0]] > leastM
                    && view.isVisible(group.bounds.mirrored())) {
                pickReflected(group, view.eyeM(), widthAngle, leastM);
            }
        }
    }

    private void pickReflected(PropGroup group, Vec3 eyeM, double widthAngle, double leastM) {
        for (int index : group.prominent) {
            if (group.sizesM[index] <= leastM) {
                return;
            }
            double share = group.sizesM[index] / (group.rangeM(index, eyeM) * widthAngle);
            if (share > MIN_REFLECTED_SHARE) {
                addReflected(group.props, index, group.kinds[index], share);
            }
        }
    }

    /** Adds a prop that spans a fraction of the image's width. */
    private void addReflected(ScatterInstances props, int index, ScatterKind kind, double share) {
        double scale = props.scale(index) * Scalars.smoothstep(MIN_REFLECTED_SHARE, 2 * MIN_REFLECTED_SHARE, share);
        if (kind.isRock()) {
            addMesh(props, index, share > FINE_REFLECTED_SHARE ? 1 : 2, scale, 0, 1);
        } else {
            quads.add(props, index, scale, 0, 1, impostors.slotOf(props.variantIndex(index)));
        }
    }

    void selectForShadow(LoadedProps island, ShadowView view, double texelM) {
        clear();
        for (PropGroup group : island.groups) {
            if (view.isVisible(group.bounds)) {
                IntStream.range(0, group.props.count()).forEach(index -> pickShadow(group.props, index, texelM));
            }
        }
    }

    private void pickShadow(ScatterInstances props, int index, double texelM) {
        ScatterKind kind = props.kind(index);
        double scale = props.scale(index);
        double texels = sizeM(kind) * scale / texelM;
        boolean fine = texelM < FINE_SHADOW_M;
        boolean byTheSea = props.rootM(index).y() < BEACH_M;
        boolean thinTrunk = kind == ScatterKind.ACACIA || kind == ScatterKind.CACTUS || kind == ScatterKind.SNAG;
        if (kind.isRock()) {
            if (texels > 2) {
                addMesh(props, index, texels > 12 ? 1 : 2, scale, 0, 1);
            }
        } else if (fine && (kind == ScatterKind.PALM ? byTheSea : thinTrunk)) {
            addMesh(props, index, 0, scale, 0, 1);
        } else if ((fine && byTheSea) || props.drawDistanceM(index) > PropGroup.PROMINENT_REACH_M) {
            quads.add(props, index, scale, 0, 1, impostors.slotOf(props.variantIndex(index)));
        }
    }

    private void addMesh(ScatterInstances props, int index, int level, double scale, double keptFrom, double keptTo) {
        if (keptFrom < keptTo) {
            int variant = props.variantIndex(index);
            PropBatch batch = batches[variant * MESH_LEVELS + level];
            if (batch == null) {
                batch = new PropBatch();
                batches[variant * MESH_LEVELS + level] = batch;
            }
            if (batch.count() == 0) {
                meshes.put(new MeshKey(ScatterVariant.ALL.get(variant), level), batch);
            }
            batch.add(props, index, scale, keptFrom, keptTo, 0);
        }
    }
}
