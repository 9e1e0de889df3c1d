package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Quality;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.terrain.scatter.GrassScatter;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.scatter.ScatterVariant;

/** Chooses each prop's level of detail in one view, from its distance alone, and groups props into batches. */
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

    /** Props with a shorter draw distance are too small or too hidden to have a shadow or a reflection. */
    private static final double SHADOW_REACH_M = 620;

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

    private PropLodSelector(Impostors impostors) {
        this.impostors = impostors;
    }

    /** Returns the longest side of a prop kind's bounding box. */
    static double sizeM(ScatterKind kind) {
        return Math.max(kind.heightM(), 2 * (kind.isRock() ? 1.3 * kind.trunkM() : kind.crownM()));
    }

    /** Selects props for a camera, nearest first, so that the depth test saves the most work. */
    static PropLodSelector forCamera(LoadedProps island, IslandView view, Impostors impostors, Quality quality) {
        Vec3 eyeM = view.eyeM();
        double grassM = GrassScatter.DRAW_DISTANCE_M * (quality == Quality.DRAFT ? 0.5 : 1);
        List<PropGroup> groups =
                new ArrayList<>(island.grassGroups(box -> box.distanceTo(eyeM) < grassM && view.isVisible(box)));
        island.groups.stream().filter(group -> view.isVisible(group.bounds)).forEach(groups::add);
        PropLodSelector selector = new PropLodSelector(impostors);
        groups.stream()
                .map(group -> new RangedGroup(group, group.bounds.distanceTo(eyeM)))
                .sorted(Comparator.comparingDouble(RangedGroup::rangeM))
                .forEachOrdered(ranged -> selector.pick(ranged.group, view, quality));
        return selector;
    }

    private void pick(PropGroup group, IslandView view, Quality quality) {
        Vec3 eyeM = view.eyeM();
        double pixelAngle = view.view().pixelAngle();
        int width = view.view().size().width();
        double zoom = Math.max(1, REFERENCE_LENS / (pixelAngle * width));
        double pixelsPerRadian = (quality == Quality.DRAFT ? 0.6 : 1) / pixelAngle;
        double nearestM = group.bounds.distanceTo(eyeM);
        for (int member : group.orderFrom(eyeM)) {
            if (group.drawDistancesM[member] * zoom < nearestM) {
                continue;
            }
            int index = group.members[member];
            boolean grass = group.props.kind(index) == ScatterKind.GRASS;
            double reachM = group.drawDistancesM[member] * (!grass ? zoom : quality == Quality.DRAFT ? 0.5 : 1);
            double rangeM = group.rangeM(member, eyeM);
            double share = Scalars.smoothstep(reachM, SHRINKING * reachM, rangeM);
            double pixels = group.sizesM[member] / rangeM * pixelsPerRadian;
            if (share >= 0.02 && (pixels <= MIN_CULLED_PIXELS || view.isVisible(boxAround(group, member)))) {
                add(group.props, index, share * group.props.scale(index), pixels, width);
            }
        }
    }

    private static Box boxAround(PropGroup group, int member) {
        Vec3 reach = new Vec3(1, 1, 1).times(0.9 * group.sizesM[member]);
        return new Box(group.middleM(member).minus(reach), group.middleM(member).plus(reach));
    }

    /** Adds a prop at the levels of detail for its size in pixels, in an image of some width. */
    private void add(ScatterInstances props, int index, double scale, double pixels, int width) {
        ScatterKind kind = props.kind(index);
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
            double wanted = Math.max(MIN_MESH_PIXELS, WIDEST_IMPOSTOR * width);
            double widest = Math.min(MAGNIFICATION * impostors.tileTexels, wanted);
            // A palm's impostor loses its leaflets, and shows two trunks where two views blend.
            double mesh = shareAbove(kind == ScatterKind.PALM ? 0.55 * widest : widest, pixels);
            addMesh(props, index, 0, scale, 0, mesh);
            quads.add(props, index, scale, mesh, 1, impostors.slotOf(props.variantIndex(index)));
        }
    }

    private static double shareAbove(double threshold, double size) {
        return Scalars.smoothstep(threshold / CROSSFADE, threshold, size);
    }

    /**
     * Selects props for the reflection: plants as impostors, rocks as meshes. They scale in as they get large enough.
     */
    static PropLodSelector forReflection(LoadedProps island, IslandView view, Impostors impostors) {
        PropLodSelector selector = new PropLodSelector(impostors);
        double widthAngle = view.view().pixelAngle() * view.view().size().width();
        for (PropGroup group : island.groups) {
            double leastM = MIN_REFLECTED_SHARE * widthAngle * group.bounds.distanceTo(view.eyeM());
            if (group.largestM > leastM && view.isVisible(group.bounds.mirrored())) {
                selector.pickReflected(group, view.eyeM(), widthAngle, leastM);
            }
        }
        return selector;
    }

    private void pickReflected(PropGroup group, Vec3 eyeM, double widthAngle, double leastM) {
        for (int member = 0; member < group.members.length; member++) {
            if (group.sizesM[member] > leastM) {
                double share = group.sizesM[member] / (group.rangeM(member, eyeM) * widthAngle);
                addReflected(group.props, group.members[member], share);
            }
        }
    }

    /** Adds a prop that spans a fraction of the image's width. */
    private void addReflected(ScatterInstances props, int index, double share) {
        ScatterKind kind = props.kind(index);
        double scale = props.scale(index) * Scalars.smoothstep(MIN_REFLECTED_SHARE, 2 * MIN_REFLECTED_SHARE, share);
        if (scale > 0 && kind.isRock()) {
            addMesh(props, index, share > FINE_REFLECTED_SHARE ? 1 : 2, scale, 0, 1);
        } else if (scale > 0 && props.drawDistanceM(index) > SHADOW_REACH_M) {
            quads.add(props, index, scale, 0, 1, impostors.slotOf(props.variantIndex(index)));
        }
    }

    static PropLodSelector forShadow(LoadedProps island, ShadowView view, Impostors impostors, double texelM) {
        PropLodSelector selector = new PropLodSelector(impostors);
        for (PropGroup group : island.groups) {
            if (view.isVisible(group.bounds)) {
                Arrays.stream(group.members).forEach(index -> selector.pickShadow(group.props, index, texelM));
            }
        }
        return selector;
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
        } else if ((fine && byTheSea) || props.drawDistanceM(index) > SHADOW_REACH_M) {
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
                meshes.put(new MeshKey(ScatterVariant.ALL.get(variant), level), batch);
            }
            batch.add(props, index, scale, keptFrom, keptTo, 0);
        }
    }
}
