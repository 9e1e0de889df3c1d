package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spindrift.engine.frame.Quality;
import spindrift.engine.math.Box;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.terrain.flora.Kind;
import spindrift.terrain.flora.Meadow;
import spindrift.terrain.flora.Props;
import spindrift.terrain.flora.Strain;

/** Chooses each prop's level of detail in one view, from its distance alone, and groups props into batches. */
final class PropPicker {
    /** An impostor's texels may be this many pixels wide before the mesh takes over. */
    private static final double MAGNIFICATION = 1.4;

    /** The widest impostor, as a fraction of the image's width, unless that is very few pixels. */
    private static final double WIDEST_IMPOSTOR = 0.085;

    private static final double FEWEST_MESH_PIXELS = 24;

    /** Levels of detail cross-fade between a distance and this multiple of it. */
    private static final double CROSSFADE = 1.2;

    /** A prop starts to shrink at this fraction of its draw distance. */
    private static final double SHRINKING = 0.7;

    /** The widths in pixels above which a rock uses each of its finer levels. */
    private static final double[] ROCK_PIXELS = {220, 40};

    /** The lens that draw distances are set for, as twice the tangent of its half angle. Longer lenses see further. */
    private static final double USUAL_LENS = 0.9;

    /** A shadow map with finer texels than this shows how thin trunks meet the ground. */
    private static final double FINE_SHADOW_M = 0.15;

    /** Plants rooted below this height cast their shadows on sand, which shows every leaf. */
    private static final double BEACH_M = 4;

    /** Props with a shorter draw distance are too small or too hidden to have a shadow or a reflection. */
    private static final double SHADOW_REACH_M = 620;

    /** A prop narrower than this fraction of the image has no reflection of its own. */
    private static final double LEAST_MIRRORED = 0.006;

    private final Impostors impostors;
    private final PropBatch far = new PropBatch();
    private final Map<Model, PropBatch> near = new LinkedHashMap<>();

    /** A plant or rock variety at one level of detail. */
    record Model(Strain strain, int level) {}

    private PropPicker(Impostors impostors) {
        this.impostors = impostors;
    }

    /** Returns the longest side of a prop kind's bounding box. */
    static double sizeM(Kind kind) {
        return Math.max(kind.heightM(), 2 * (kind.isRock() ? 1.3 * kind.trunkM() : kind.crownM()));
    }

    /** Selects props for a camera, nearest first, so that the depth test saves the most work. */
    static PropPicker forCamera(LoadedProps island, IslandView view, Impostors impostors, Quality quality) {
        Vec3 eyeM = view.eyeM();
        double grassM = Meadow.REACH_M * (quality == Quality.DRAFT ? 0.5 : 1);
        List<LoadedProps.Patch> patches =
                new ArrayList<>(island.lawns(box -> box.distanceTo(eyeM) < grassM && view.sees(box)));
        island.patches().stream().filter(patch -> view.sees(patch.bounds)).forEach(patches::add);
        patches.sort(Comparator.comparingDouble(patch -> patch.bounds.distanceTo(eyeM)));
        PropPicker picker = new PropPicker(impostors);
        for (LoadedProps.Patch patch : patches) {
            for (int index : nearestFirst(patch, eyeM)) {
                picker.pick(patch.props, index, view, quality);
            }
        }
        return picker;
    }

    private static int[] nearestFirst(LoadedProps.Patch patch, Vec3 eyeM) {
        return Arrays.stream(patch.members)
                .mapToLong(index ->
                        (long) (16 * patch.props.rootM(index).minus(eyeM).length()) << Integer.SIZE | index)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    private void pick(Props props, int index, IslandView view, Quality quality) {
        Kind kind = props.kind(index);
        double sizeM = sizeM(kind) * props.scale(index);
        Vec3 middleM = props.rootM(index).plus(Vec3.UP.times(0.5 * kind.heightM() * props.scale(index)));
        double rangeM = middleM.minus(view.eyeM()).length();
        double pixelAngle = view.view().pixelAngle();
        double zoom = Math.max(1, USUAL_LENS / (pixelAngle * view.view().size().width()));
        double reachM = props.reachM(index) * (kind != Kind.GRASS ? zoom : quality == Quality.DRAFT ? 0.5 : 1);
        double scale = props.scale(index) * Scalars.smoothstep(reachM, SHRINKING * reachM, rangeM);
        double pixels = sizeM / (rangeM * pixelAngle) * (quality == Quality.DRAFT ? 0.6 : 1);
        Vec3 reach = new Vec3(sizeM, sizeM, sizeM).times(0.9);
        if (scale < 0.02 * props.scale(index)
                || (pixels > 20 && !view.sees(new Box(middleM.minus(reach), middleM.plus(reach))))) {
            return;
        }
        if (kind.isRock()) {
            double from = 0;
            for (int level = 0; level <= ROCK_PIXELS.length; level++) {
                double to = level == ROCK_PIXELS.length ? 1 : shareAbove(ROCK_PIXELS[level], pixels);
                addMesh(props, index, level, scale, from, to);
                from = to;
            }
        } else if (kind == Kind.GRASS) {
            addMesh(props, index, 0, scale, 0, 1);
        } else {
            double widest = Math.min(
                    MAGNIFICATION * impostors.tileTexels(),
                    Math.max(
                            FEWEST_MESH_PIXELS,
                            WIDEST_IMPOSTOR * view.view().size().width()));
            // A palm's impostor loses its leaflets, and shows two trunks where two views blend.
            double mesh = shareAbove(kind == Kind.PALM ? 0.55 * widest : widest, pixels);
            addMesh(props, index, 0, scale, 0, mesh);
            far.add(props, index, scale, mesh, 1, impostors.slotOf(props.strainNumber(index)));
        }
    }

    private static double shareAbove(double threshold, double size) {
        return Scalars.smoothstep(threshold / CROSSFADE, threshold, size);
    }

    /**
     * Selects props for the reflection: plants as impostors, rocks as meshes. They scale in as they get large enough.
     */
    static PropPicker forMirror(LoadedProps island, IslandView view, Impostors impostors) {
        PropPicker picker = new PropPicker(impostors);
        double widthAngle = view.view().pixelAngle() * view.view().size().width();
        for (LoadedProps.Patch patch : island.patches()) {
            if (view.sees(patch.bounds.mirrored())) {
                Arrays.stream(patch.members)
                        .forEach(index -> picker.pickMirrored(patch.props, index, view.eyeM(), widthAngle));
            }
        }
        return picker;
    }

    private void pickMirrored(Props props, int index, Vec3 eyeM, double widthAngle) {
        Kind kind = props.kind(index);
        double share = sizeM(kind)
                * props.scale(index)
                / (props.rootM(index).minus(eyeM).length() * widthAngle);
        double scale = props.scale(index) * Scalars.smoothstep(LEAST_MIRRORED, 2 * LEAST_MIRRORED, share);
        if (scale > 0 && kind.isRock()) {
            addMesh(props, index, 1, scale, 0, 1);
        } else if (scale > 0 && props.reachM(index) > SHADOW_REACH_M) {
            far.add(props, index, scale, 0, 1, impostors.slotOf(props.strainNumber(index)));
        }
    }

    static PropPicker forShadow(LoadedProps island, ShadowView view, Impostors impostors, double texelM) {
        PropPicker picker = new PropPicker(impostors);
        for (LoadedProps.Patch patch : island.patches()) {
            if (view.sees(patch.bounds)) {
                Arrays.stream(patch.members).forEach(index -> picker.pickShadow(patch.props, index, texelM));
            }
        }
        return picker;
    }

    private void pickShadow(Props props, int index, double texelM) {
        Kind kind = props.kind(index);
        double scale = props.scale(index);
        double texels = sizeM(kind) * scale / texelM;
        boolean fine = texelM < FINE_SHADOW_M;
        boolean byTheSea = props.rootM(index).y() < BEACH_M;
        if (kind.isRock()) {
            if (texels > 2) {
                addMesh(props, index, texels > 12 ? 1 : 2, scale, 0, 1);
            }
        } else if (fine
                && (kind == Kind.PALM ? byTheSea : kind == Kind.ACACIA || kind == Kind.CACTUS || kind == Kind.SNAG)) {
            addMesh(props, index, 0, scale, 0, 1);
        } else if ((fine && byTheSea) || props.reachM(index) > SHADOW_REACH_M) {
            far.add(props, index, scale, 0, 1, impostors.slotOf(props.strainNumber(index)));
        }
    }

    private void addMesh(Props props, int index, int level, double scale, double keptFrom, double keptTo) {
        if (keptFrom < keptTo) {
            Model model = new Model(Strain.ALL.get(props.strainNumber(index)), level);
            near.computeIfAbsent(model, unused -> new PropBatch()).add(props, index, scale, keptFrom, keptTo, 0);
        }
    }

    Map<Model, PropBatch> meshes() {
        return near;
    }

    PropBatch impostors() {
        return far;
    }
}
