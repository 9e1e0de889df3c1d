package spindrift.actors.figure.mesh;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/**
 * A person's body, apart from their height.
 *
 * @param seed decides the features of the face
 * @param weight from -1, which is lean, to 1, which is stout
 * @param shoulders their breadth, from -1 to 1
 */
public record Physique(
        int seed, double weight, double shoulders, Rgb skin, Rgb hair, HairStyle hairStyle, Beard beard) {
    private static final List<Rgb> SKINS = List.of(
            new Rgb(0.52, 0.255, 0.15),
            new Rgb(0.42, 0.195, 0.1),
            new Rgb(0.17, 0.075, 0.04),
            new Rgb(0.47, 0.215, 0.125),
            new Rgb(0.31, 0.14, 0.068));
    private static final List<Rgb> HAIRS = List.of(
            new Rgb(0.014, 0.011, 0.01),
            new Rgb(0.24, 0.21, 0.17),
            new Rgb(0.035, 0.02, 0.012),
            new Rgb(0.07, 0.038, 0.018),
            new Rgb(0.17, 0.06, 0.02),
            new Rgb(0.22, 0.14, 0.055));

    /** How the hair is cut. */
    public enum HairStyle {
        CROPPED,
        TOUSLED,
        PIGTAIL,
        BALDING
    }

    /** The hair on the face. */
    public enum Beard {
        STUBBLE,
        FULL,
        WHISKERS,
        MOUSTACHE,
        SHAVEN
    }

    /** Returns one of a series of bodies, in which neighbours differ in skin and beard. */
    public static Physique of(int number) {
        RandomStream random = new RandomStream(Hash.of(Hash.of(0, "physique"), number));
        Rgb skin = SKINS.get(number % SKINS.size());
        boolean dark = skin.r() < 0.35;
        return new Physique(
                number,
                random.between(-1, 1),
                random.between(-1, 1),
                skin.times(random.between(0.9, 1.05)),
                HAIRS.get(dark ? random.below(5) / 4 : random.below(HAIRS.size())),
                List.of(HairStyle.values()).get(dark ? 0 : random.below(7) % 4),
                List.of(Beard.values()).get((number + number / 5) % 6 % 5));
    }
}
