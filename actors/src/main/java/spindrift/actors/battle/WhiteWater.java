package spindrift.actors.battle;

import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;
import spindrift.ocean.wake.SplashRing;

/** Draws the water round a ship that sinks: the boil along her sides, the bursts of air, and their foam. */
record WhiteWater(Wreck wreck, EffectPlacer effects) {
    private static final int STATIONS = 7;
    private static final int BURSTS = 14;

    /** The water boils over a part of the deck until it is this many beams down. */
    private static final double BOILING_BEAMS = 1.6;

    /** The patches of foam over the wreck, and their interval as a share of the time that she takes to go. */
    private static final int PATCHES = 44;

    private static final double PATCH_INTERVAL = 0.043;

    /** Air that bursts from the wreck, as a splash of a size and a strength. */
    record AirBurst(long seed, double fromS, Vec2 atM, double size, double strength) {}

    Stream<DrawItem> items() {
        return wreck.ageS() > (PATCHES + 3) * PATCH_INTERVAL * wreck.goneS() + SplashRing.LIFE_S
                ? Stream.empty()
                : Streams.concat(
                        IntStream.range(0, 2 * STATIONS).boxed().flatMap(this::boil),
                        airBursts(wreck).flatMap(this::burst),
                        IntStream.range(0, PATCHES).boxed().flatMap(this::patch));
    }

    private long seedOf(String purpose, int index) {
        return Hash.of(Hash.of(wreck.ship().seed(), purpose), index);
    }

    /** Returns the white water at one place on the deck's edge, which is greatest just after the sea has covered it. */
    private Stream<DrawItem> boil(int index) {
        Vec3 placeM = wreck.deckM(index % 2 == 0 ? 1 : -1, 2.0 * Math.floorDiv(index, 2) / (STATIONS - 1) - 1);
        double beamM = wreck.beamM();
        long seed = seedOf("boil", index);
        Emission boil = new Emission(
                EmitterKind.BOIL, seed, 0.21 * beamM, Optional.empty(), wreck.fromS(), wreck.fromS() + wreck.goneS());
        Stream<DrawItem> water = effects.of(boil, thenS -> {
            Vec3 atM = wreck.worldM(placeM, thenS);
            double strength = Scalars.smoothstep(0.25 * beamM, -0.05 * beamM, atM.y())
                    * Scalars.smoothstep(-BOILING_BEAMS * beamM, -0.1 * beamM, atM.y())
                    * Scalars.smoothstep(0, 2, thenS - boil.fromS())
                    * Scalars.smoothstep(0, 3, boil.toS() - thenS);
            return new SourcePoint(
                    atM.flat().atHeight(effects.environment().waterHeightM(atM.flat(), thenS)), Vec3.UP, strength);
        });
        double coveredS = wreck.coveredS(placeM);
        return Double.isFinite(coveredS)
                ? Stream.concat(
                        water, effects.rings(wreck.worldM(placeM, coveredS).flat(), 0.25 * beamM, coveredS, 0.6, seed))
                : water;
    }

    /** Returns the bursts so far. The air of each compartment comes up a little after the sea has covered it. */
    static Stream<AirBurst> airBursts(Wreck wreck) {
        return IntStream.range(0, BURSTS).boxed().flatMap(index -> {
            long seed = Hash.of(Hash.of(wreck.ship().seed(), "air"), index);
            RandomStream random = new RandomStream(seed);
            Vec3 placeM = wreck.deckM(random.between(-0.6, 0.6), 2 * (index + random.unit()) / BURSTS - 1);
            double coveredS = wreck.coveredS(placeM);
            double fromS = coveredS + random.between(0.5, index % 2 == 0 ? 2 : 9);
            return wreck.nowS() < fromS
                    ? Stream.empty()
                    : Stream.of(new AirBurst(
                            seed,
                            fromS,
                            wreck.worldM(placeM, coveredS).flat(),
                            wreck.beamM() * random.between(0.18, 0.34),
                            random.between(0.5, 0.95)));
        });
    }

    private Stream<DrawItem> burst(AirBurst air) {
        return effects.onWater(
                Emission.startingAt(air.fromS, EmitterKind.SPLASH, air.seed, air.size), air.atM, Vec3.UP, air.strength);
    }

    /** Returns a patch of foam over a part of her that is under water. The last ones are weak. */
    private Stream<DrawItem> patch(int index) {
        double afterS = (index + 3) * PATCH_INTERVAL * wreck.goneS();
        double fromS = wreck.fromS() + afterS;
        if (effects.nowS() < fromS || effects.nowS() > fromS + SplashRing.LIFE_S) {
            return Stream.empty();
        }
        RandomStream random = new RandomStream(seedOf("foam", index));
        double thenS = Math.min(fromS, wreck.fromS() + 0.8 * wreck.goneS());
        Vec3 atM = wreck.worldM(wreck.deckM(random.between(-1.2, 1.2), random.between(-1, 1)), thenS);
        double strength =
                Scalars.smoothstep(0.5 * wreck.beamM(), 0, atM.y()) * Scalars.mix(0.75, 0.2, (double) index / PATCHES);
        return effects.rings(
                atM.flat(), wreck.beamM() * random.between(0.3, 0.5), fromS, strength, seedOf("foam", index));
    }
}
