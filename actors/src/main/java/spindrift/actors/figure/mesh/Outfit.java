package spindrift.actors.figure.mesh;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/**
 * What a person wears.
 *
 * @param seed decides the folds and the stains
 */
public record Outfit(
        int seed,
        Garment<Shirt> shirt,
        Garment<Coat> coat,
        Garment<Legwear> legwear,
        Garment<Hat> hat,
        Optional<Rgb> neckerchief,
        Optional<Rgb> sash,
        boolean shod) {
    private static final Rgb LINEN = new Rgb(0.72, 0.67, 0.56);
    private static final Rgb CANVAS = new Rgb(0.5, 0.44, 0.33);
    private static final Rgb NAVY = new Rgb(0.02, 0.032, 0.075);
    private static final Rgb FADED_BLUE = new Rgb(0.13, 0.2, 0.3);
    private static final Rgb MADDER = new Rgb(0.33, 0.04, 0.03);
    private static final Rgb BROWN = new Rgb(0.12, 0.07, 0.038);
    private static final Rgb OCHRE = new Rgb(0.4, 0.25, 0.07);
    private static final Rgb GREEN = new Rgb(0.05, 0.085, 0.05);
    private static final Rgb GREY = new Rgb(0.17, 0.165, 0.155);
    private static final Rgb BLACK = new Rgb(0.018, 0.017, 0.018);
    private static final Rgb STRAW = new Rgb(0.6, 0.44, 0.2);

    /** One piece of clothing. */
    public record Garment<T extends Enum<T>>(T cut, Rgb colour) {}

    /** What is worn next to the skin. */
    public enum Shirt {
        FULL_SLEEVED,
        ROLLED_SLEEVES,
        JERSEY
    }

    /** What is worn over the shirt. */
    public enum Coat {
        NONE,
        WAISTCOAT,
        JACKET,
        /** A waistcoat, with an apron over it. */
        APRON,
        /** An officer's long coat, over a waistcoat. */
        FROCK
    }

    /** What is worn on the legs. */
    public enum Legwear {
        TROUSERS,
        ROLLED_TROUSERS,
        BREECHES
    }

    /** What is worn on the head. */
    public enum Hat {
        NONE,
        CAP,
        STRAW,
        BANDANA,
        COCKED
    }

    /** Returns one of a series of working clothes, in which neighbours differ in cut. */
    public static Outfit worker(int number) {
        RandomStream random = new RandomStream(Hash.of(Hash.of(0, "outfit"), number));
        Shirt shirt = List.of(Shirt.values()).get(number % 3);
        Coat coat = List.of(Coat.WAISTCOAT, Coat.NONE, Coat.NONE, Coat.JACKET, Coat.WAISTCOAT, Coat.NONE, Coat.NONE)
                .get(number % 7);
        Hat hat = List.of(Hat.values()).get((number + number / 4) % 4);
        Legwear legwear = List.of(Legwear.values()).get(random.below(4) % 3);
        return new Outfit(
                number,
                new Garment<>(
                        shirt,
                        shirt == Shirt.JERSEY
                                ? LINEN
                                : pick(random, LINEN, LINEN, LINEN, CANVAS, FADED_BLUE, MADDER.mix(CANVAS, 0.08))),
                new Garment<>(
                        coat,
                        coat == Coat.JACKET
                                ? pick(random, NAVY, NAVY, BROWN)
                                : pick(random, BROWN, GREEN, MADDER, NAVY)),
                new Garment<>(
                        legwear,
                        pick(random, CANVAS, CANVAS, LINEN.times(0.85), GREY, FADED_BLUE.times(0.6), NAVY.times(1.8))),
                new Garment<>(hat, hat == Hat.STRAW ? STRAW : pick(random, MADDER, MADDER, FADED_BLUE, GREY, NAVY)),
                Optional.of(pick(random, BLACK, MADDER, OCHRE, NAVY)).filter(colour -> random.unit() < 0.7),
                Optional.of(pick(random, MADDER, FADED_BLUE, OCHRE)).filter(colour -> random.unit() < 0.3),
                legwear == Legwear.BREECHES || (legwear == Legwear.TROUSERS && random.unit() < 0.7));
    }

    public static Outfit officer(int number) {
        return new Outfit(
                number,
                new Garment<>(Shirt.FULL_SLEEVED, LINEN.times(1.1)),
                new Garment<>(
                        Coat.FROCK,
                        List.of(NAVY, MADDER.times(0.6), NAVY.times(0.7)).get(number % 3)),
                new Garment<>(Legwear.BREECHES, LINEN),
                new Garment<>(Hat.COCKED, BLACK),
                Optional.of(number % 2 == 0 ? LINEN.times(1.15) : BLACK),
                Optional.empty(),
                true);
    }

    public static Outfit surgeon(int number) {
        return new Outfit(
                number,
                new Garment<>(Shirt.ROLLED_SLEEVES, LINEN),
                new Garment<>(Coat.APRON, number % 2 == 0 ? BLACK.times(1.5) : GREEN),
                new Garment<>(Legwear.BREECHES, BROWN.times(0.6)),
                new Garment<>(Hat.NONE, BLACK),
                Optional.of(BLACK),
                Optional.empty(),
                true);
    }

    private static Rgb pick(RandomStream random, Rgb... colours) {
        return colours[random.below(colours.length)].times(random.between(0.85, 1.1));
    }
}
