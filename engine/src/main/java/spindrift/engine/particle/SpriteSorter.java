package spindrift.engine.particle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/**
 * Sorts sprites for blending, so that two which pass each other in depth cross-fade and do not pop. A large, dense
 * sprite is given a small depth, and is cut into slices where an unlike sprite or a lamp's glare lies within it.
 */
public final class SpriteSorter {
    /** A sprite's depth, in its radii. */
    private static final double DEPTH_RADII = 0.14;

    /** A swap does not show if either sprite has a smaller radius, or if the product of their opacities is less. */
    private static final double MIN_RADIUS_PIXELS = 3;

    private static final double MIN_JOINT_OPACITY = 0.15;

    /** Nor does it if neither emits light, and their albedos differ by less than this. */
    private static final double MIN_CONTRAST = 0.4;

    /** The share of a sprite's reach that its image fills, and its mean optical depth there over its greatest. */
    private static final double FILL = 0.7;

    private static final double MEAN_THICKNESS = 0.5;

    /** Bounds the overdraw in a crowd of sprites. */
    private static final int MAX_CUTS_EACH_SIDE = 8;

    /** How far a slice lies past its cut, and the least gap between two cuts. Both are shares of a sprite's depth. */
    private static final double SLICE_OFFSET = 1e-4;

    private static final double MIN_GAP = 1e-3;

    /** The {@link SpriteSlice#sprite} of a lamp's glare, which cuts sprites and is drawn elsewhere. */
    private static final int GLARE = -1;

    private static final Comparator<SpriteSlice> FURTHEST_FIRST =
            Comparator.comparingDouble((SpriteSlice slice) -> -slice.rangeM).thenComparingInt(SpriteSlice::sprite);

    /**
     * One draw of a sprite.
     *
     * @param sprite its index in the list that was sorted
     * @param front with {@code back}, the part of the sprite's opacity that it draws, from 0 at the front to 1
     */
    public record SpriteSlice(int sprite, double rangeM, double front, double back) {}

    /** The rough shape and look of a sprite or a glare. */
    private record SortAppearance(Vec3 atM, double radiusM, double opacity, double albedo, boolean glows) {
        static SortAppearance of(ParticleSprite sprite) {
            double opacity = 1 - StrictMath.exp(-MEAN_THICKNESS * sprite.opticalDepth());
            return new SortAppearance(
                    sprite.atM(),
                    FILL * sprite.reachM(),
                    opacity,
                    sprite.albedo().luminance(),
                    sprite.glows());
        }

        /** Returns whether the two overlap, and are unlike and dense enough for their order to show. */
        boolean orderShows(SortAppearance other) {
            return (glows || other.glows || Math.abs(albedo - other.albedo) > MIN_CONTRAST)
                    && opacity * other.opacity > MIN_JOINT_OPACITY
                    && atM.distanceTo(other.atM) < radiusM + other.radiusM;
        }
    }

    /** The glares, and the slices so far of the large, dense sprites. */
    private final NavigableMap<SpriteSlice, SortAppearance> cutting = new TreeMap<>(FURTHEST_FIRST);

    private SpriteSorter() {}

    /** Returns the draws of some sprites, the furthest first. The sprites must keep their order from frame to frame. */
    public static List<SpriteSlice> sort(
            List<ParticleSprite> sprites, List<LocalLight> lights, Vec3 eyeM, double pixelAngle) {
        SpriteSorter sorter = new SpriteSorter();
        for (LocalLight light : lights) {
            if (light.glow() > 0) {
                sorter.cutting.put(
                        new SpriteSlice(GLARE, light.glareRangeM(eyeM), 0, 1),
                        new SortAppearance(light.atM(), light.radiusM(), 1, 0, true));
            }
        }
        List<SpriteSlice> slices = new ArrayList<>();
        for (int index = 0; index < sprites.size(); index++) {
            ParticleSprite sprite = sprites.get(index);
            SpriteSlice whole = new SpriteSlice(index, sprite.atM().distanceTo(eyeM), 0, 1);
            SortAppearance look = SortAppearance.of(sprite);
            if (sprite.radiusM() > MIN_RADIUS_PIXELS * pixelAngle * whole.rangeM && look.opacity > MIN_JOINT_OPACITY) {
                List<SpriteSlice> own = sorter.slicesOf(whole, look, DEPTH_RADII * sprite.radiusM());
                own.forEach(slice -> sorter.cutting.put(slice, look));
                slices.addAll(own);
            } else {
                slices.add(whole);
            }
        }
        slices.sort(FURTHEST_FIRST);
        return slices;
    }

    /** Returns a sprite's slices. The one that holds its centre stays there, and each other lies just past its cut. */
    private List<SpriteSlice> slicesOf(SpriteSlice whole, SortAppearance look, double depthM) {
        List<SpriteSlice> nearer = outerSlices(cutting.tailMap(whole, false), whole, look, -depthM);
        List<SpriteSlice> further = outerSlices(cutting.headMap(whole, false).descendingMap(), whole, look, depthM);
        List<SpriteSlice> slices = new ArrayList<>(nearer);
        slices.addAll(further);
        slices.add(new SpriteSlice(
                whole.sprite,
                whole.rangeM,
                nearer.isEmpty() ? 0 : nearer.get(0).back,
                further.isEmpty() ? 1 : further.get(0).front));
        return slices;
    }

    /** Returns the slices on one side of a sprite, from its centre out. {@code depthM} is negative on the near side. */
    private static List<SpriteSlice> outerSlices(
            Map<SpriteSlice, SortAppearance> outwards, SpriteSlice whole, SortAppearance look, double depthM) {
        // A cut is a share of the sprite's depth, from 0 at its centre to 0.5.
        List<Double> cuts = new ArrayList<>();
        for (Map.Entry<SpriteSlice, SortAppearance> other : outwards.entrySet()) {
            double cut = (other.getKey().rangeM - whole.rangeM) / depthM;
            if (cut > 0.5 - MIN_GAP || cuts.size() == MAX_CUTS_EACH_SIDE) {
                break;
            }
            if (look.orderShows(other.getValue())) {
                cuts.removeIf(inner -> cut - inner < MIN_GAP);
                cuts.add(cut);
            }
        }
        cuts.add(0.5);
        return IntStream.range(0, cuts.size() - 1)
                .mapToObj(index -> {
                    double inner = 0.5 + Math.copySign(cuts.get(index), depthM);
                    double outer = 0.5 + Math.copySign(cuts.get(index + 1), depthM);
                    double rangeM = whole.rangeM + (cuts.get(index) + SLICE_OFFSET) * depthM;
                    return new SpriteSlice(whole.sprite, rangeM, Math.min(inner, outer), Math.max(inner, outer));
                })
                .toList();
    }
}
