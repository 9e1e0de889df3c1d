package spindrift.terrain.scatter;

import java.util.List;
import java.util.function.ToDoubleFunction;
import spindrift.core.math.Vec3;
import spindrift.terrain.ground.Ground;

/** A list of plant and rock instances, packed into {@link ScatterInstance#WORDS} words each. */
@SuppressWarnings("ArrayRecordComponent")
public record ScatterInstances(int[] words) {
    /** The side of the squares by which instances are culled and grass is generated. */
    public static final double CHUNK_M = 40;

    /** Scatters an island's rocks and plants, except the grass, which {@link GrassScatter} generates on demand. */
    public static ScatterInstances scatter(Ground ground) {
        OccupancyGrid occupancy = new OccupancyGrid(ground.spec().halfExtentM());
        new RockScatter(ground, occupancy).scatter();
        new PlantScatter(ground, occupancy).scatter();
        return of(occupancy.instances());
    }

    public static ScatterInstances of(List<ScatterInstance> instances) {
        int[] words = new int[instances.size() * ScatterInstance.WORDS];
        for (int index = 0; index < instances.size(); index++) {
            instances.get(index).packInto(words, index * ScatterInstance.WORDS);
        }
        return new ScatterInstances(words);
    }

    /** Returns a copy of some instances, in the order given. */
    public ScatterInstances select(int[] indices) {
        int[] selected = new int[indices.length * ScatterInstance.WORDS];
        for (int i = 0; i < indices.length; i++) {
            copy(indices[i], scale(indices[i]), selected, i * ScatterInstance.WORDS);
        }
        return new ScatterInstances(selected);
    }

    /** Returns a copy in which each root has the height that a function gives for it. */
    public ScatterInstances withRootHeights(ToDoubleFunction<Vec3> heightM) {
        int[] moved = words.clone();
        for (int index = 0; index < count(); index++) {
            moved[index * ScatterInstance.WORDS + 1] =
                    Float.floatToRawIntBits((float) heightM.applyAsDouble(rootM(index)));
        }
        return new ScatterInstances(moved);
    }

    public int count() {
        return words.length / ScatterInstance.WORDS;
    }

    public Vec3 rootM(int index) {
        return new Vec3(number(index, 0), number(index, 1), number(index, 2));
    }

    public double scale(int index) {
        return number(index, 3);
    }

    /** Returns an instance's index in {@link ScatterVariant#ALL}. */
    public int variantIndex(int index) {
        return words[index * ScatterInstance.WORDS + ScatterInstance.TINT] >>> 24;
    }

    public ScatterKind kind(int index) {
        return ScatterVariant.ALL.get(variantIndex(index)).kind();
    }

    /** Returns the distance from the eye by which an instance has shrunk to nothing. */
    public double drawDistanceM(int index) {
        double root = (words[index * ScatterInstance.WORDS + ScatterInstance.POSE] >>> 24) / 255.0;
        return ScatterInstance.MAX_DRAW_DISTANCE_M * root * root * root * root;
    }

    /** Copies one instance's words, with another scale. */
    public void copy(int index, double scale, int[] target, int first) {
        System.arraycopy(words, index * ScatterInstance.WORDS, target, first, ScatterInstance.WORDS);
        target[first + 3] = Float.floatToRawIntBits((float) scale);
    }

    private float number(int index, int word) {
        return Float.intBitsToFloat(words[index * ScatterInstance.WORDS + word]);
    }
}
