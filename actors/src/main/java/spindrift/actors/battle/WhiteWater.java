package spindrift.actors.battle;

import spindrift.actors.boat.DeckPlan;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.EmitterKind;
import spindrift.core.noise.Hash;
import java.util.stream.IntStream;
import java.util.Optional;
import spindrift.core.noise.RandomStream;
import spindrift.core.math.Scalars;
import spindrift.ocean.wake.SplashRing;
import java.util.stream.Stream;
import com.google.common.collect.Streams;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Draws the water round a ship that sinks: the boil along her sides, the bursts of air, and the foam that they leave. */
record WhiteWater(Sinking sinking, EffectPlacer effects) {
    private static final int STATIONS = 7;
    private static final int BURSTS = 14;

    /** The water boils over a part of the deck until it is this many beams down. */
    private static final double BOILING_BEAMS = 1.6;

    /** The patches of foam over the wreck, and the interval between them. */
    private static final int PATCHES = 44;

    private static final double PATCH_S = 1.3;

    /** Nothing is left this long after she began to sink. */
    private static final double LONGEST_S = PATCHES * PATCH_S + SplashRing.LIFE_S + 10;

    Stream<DrawItem> items() {
        return sinking.ageS() > LONGEST_S
                ? Stream.empty()
                : Streams.concat(
                        IntStream.range(0, 2 * STATIONS).boxed().flatMap(this::boil),
                        IntStream.range(0, BURSTS).boxed().flatMap(this::burst),
                        IntStream.range(0, PATCHES).boxed().flatMap(this::patch));
    }

    private double beamM() {
        return sinking.ship().look().hull().beamM() * sinking.ship().look().scale();
    }

    private long seedOf(String purpose, int index) {
        return Hash.of(Hash.of(sinking.ship().seed(), purpose), index);
    }

    /** Returns a point of the deck, from -1 to 1 across it and along it. */
    private Vec3 deckM(double across, double along) {
        DeckPlan deck = sinking.ship().deck();
        double zM = 0.45 * along * sinking.ship().look().hull().lengthM();
        double xM = across * deck.halfWidthM(0, zM);
        return new Vec3(xM, deck.deckHeightM(xM, zM), zM);
    }

    /** Returns the white water at one place on the deck's edge, which is greatest just after the sea has covered it. */
    private Stream<DrawItem> boil(int index) {
        Vec3 placeM = deckM(index % 2 == 0 ? 1 : -1, 2.0 * Math.floorDiv(index, 2) / (STATIONS - 1) - 1);
        double beamM = beamM();
        long seed = seedOf("boil", index);
        Emission boil = new Emission(EmitterKind.BOIL, seed, 0.17 * beamM, Optional.empty(), sinking.fromS(), sinking.fromS() + Sinking.GONE_S);
        Stream<DrawItem> water = effects.of(boil, thenS -> {
            Vec3 atM = sinking.worldM(placeM, thenS);
            double strength = Scalars.smoothstep(0.25 * beamM, -0.05 * beamM, atM.y())
                    * Scalars.smoothstep(-BOILING_BEAMS * beamM, -0.1 * beamM, atM.y())
                    * Scalars.smoothstep(0, 2, thenS - boil.fromS())
                    * Scalars.smoothstep(0, 3, boil.toS() - thenS);
            return new SourcePoint(atM.flat().atHeight(effects.environment().waterHeightM(atM.flat(), thenS)), Vec3.UP, strength);
        });
        double coveredS = sinking.coveredS(placeM);
        return Double.isFinite(coveredS)
                ? Stream.concat(water, effects.rings(sinking.worldM(placeM, coveredS).flat(), 0.25 * beamM, coveredS, 0.6, seed))
                : water;
    }

    /** Returns the air of one compartment, which bursts up a little after the sea has covered it. */
    private Stream<DrawItem> burst(int index) {
        long seed = seedOf("air", index);
        RandomStream random = new RandomStream(seed);
        Vec3 placeM = deckM(random.between(-0.6, 0.6), 2 * (index + random.unit()) / BURSTS - 1);
        double coveredS = sinking.coveredS(placeM);
        double fromS = coveredS + random.between(0.5, index % 2 == 0 ? 2 : 9);
        if (effects.nowS() < fromS) {
            return Stream.empty();
        }
        Vec2 atM = sinking.worldM(placeM, coveredS).flat();
        Emission air = Emission.startingAt(fromS, EmitterKind.SPLASH, seed, beamM() * random.between(0.16, 0.3));
        return effects.onWater(air, atM, Vec3.UP, random.between(0.45, 0.8));
    }

    /** Returns a patch of foam over a part of her that is under water. The last ones are weak. */
    private Stream<DrawItem> patch(int index) {
        double afterS = 3 + index * PATCH_S;
        double fromS = sinking.fromS() + afterS;
        if (effects.nowS() < fromS || effects.nowS() > fromS + SplashRing.LIFE_S) {
            return Stream.empty();
        }
        RandomStream random = new RandomStream(seedOf("foam", index));
        double thenS = Math.min(fromS, sinking.fromS() + 0.8 * Sinking.GONE_S);
        Vec3 atM = sinking.worldM(deckM(random.between(-1.2, 1.2), random.between(-1, 1)), thenS);
        double strength = Scalars.smoothstep(0.5 * beamM(), 0, atM.y()) * Scalars.mix(0.75, 0.2, (double) index / PATCHES);
        return effects.rings(atM.flat(), beamM() * random.between(0.3, 0.5), fromS, strength, seedOf("foam", index));
    }
}
