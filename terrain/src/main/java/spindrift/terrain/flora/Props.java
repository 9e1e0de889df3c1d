package spindrift.terrain.flora;

import java.util.List;
import spindrift.engine.math.Vec3;
import spindrift.terrain.ground.Ground;

/** A list of plant and rock instances, packed into {@link Prop#WORDS} words each. */
public final class Props {
    /** The side of the squares by which instances are culled and grass is generated. */
    public static final double CHUNK_M = 40;

    private final int[] words;

    private Props(int[] words) {
        this.words = words;
    }

    /** Scatters an island's rocks and plants, except the grass, which {@link Meadow} generates on demand. */
    public static Props scatter(Ground ground) {
        Stand stand = new Stand(ground.spec().reachM());
        new RockScatter(ground, stand).scatter();
        new PlantScatter(ground, stand).scatter();
        return of(stand.props());
    }

    public static Props of(List<Prop> props) {
        int[] words = new int[props.size() * Prop.WORDS];
        for (int index = 0; index < props.size(); index++) {
            props.get(index).packInto(words, index * Prop.WORDS);
        }
        return new Props(words);
    }

    public static Props fromArrays(List<int[]> arrays) {
        return new Props(arrays.get(0));
    }

    public List<int[]> toArrays() {
        return List.of(words);
    }

    public int count() {
        return words.length / Prop.WORDS;
    }

    public Vec3 rootM(int index) {
        return new Vec3(number(index, 0), number(index, 1), number(index, 2));
    }

    public double scale(int index) {
        return number(index, 3);
    }

    /** Returns an instance's index in {@link Strain#ALL}. */
    public int strainNumber(int index) {
        return words[index * Prop.WORDS + Prop.TINT] >>> 24;
    }

    public Kind kind(int index) {
        return Strain.ALL.get(strainNumber(index)).kind();
    }

    /** Returns the distance from the eye by which an instance has shrunk to nothing. */
    public double reachM(int index) {
        double root = (words[index * Prop.WORDS + Prop.POSE] >>> 24) / 255.0;
        return Prop.FURTHEST_M * root * root * root * root;
    }

    /** Copies one instance's words, with another scale. */
    public void copy(int index, double scale, int[] target, int first) {
        System.arraycopy(words, index * Prop.WORDS, target, first, Prop.WORDS);
        target[first + 3] = Float.floatToRawIntBits((float) scale);
    }

    private float number(int index, int word) {
        return Float.intBitsToFloat(words[index * Prop.WORDS + word]);
    }
}
