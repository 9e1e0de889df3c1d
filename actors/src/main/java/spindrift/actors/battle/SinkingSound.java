package spindrift.actors.battle;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import spindrift.actors.boat.ShipView;
import spindrift.actors.effect.EffectKind;
import spindrift.actors.effect.SoundEmitter;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SmoothNoise;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart;
import spindrift.actors.sound.SoundPart.BubblePart;
import spindrift.actors.sound.SoundPart.KnockPart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.actors.state.ShipHistory;
import spindrift.core.math.Scalars;
import spindrift.core.noise.Hash;

/** The sounds of a ship that sinks: water that pours in, her hull under strain, and the air that comes up. */
record SinkingSound(Wreck wreck) {
    /** Returns the age by which the last air has come up. */
    private double bubblingS() {
        return 1.5 * wreck.goneS() + 10;
    }

    /** Returns the bursts of air since a time, each where and when it is drawn. */
    Stream<SoundEmitter> bursts(double sinceS) {
        return wreck.fromS() + bubblingS() < sinceS
                ? Stream.empty()
                : WhiteWater.airBursts(wreck)
                        .map(air -> new SoundEmitter(
                                EffectKind.SPLASH,
                                air.seed(),
                                air.fromS(),
                                Double.POSITIVE_INFINITY,
                                air.size(),
                                timeS -> air.strength(),
                                timeS -> air.atM().atHeight(0)));
    }

    Stream<PointSound> points() {
        ShipView ship = wreck.ship();
        long seed = Hash.of(ship.seed(), "sinking sound");
        double beamM = ship.look().hull().beamM() * ship.look().scale();
        double pitch = Scalars.clamp(Math.sqrt(6 / beamM), 0.6, 2);
        DoubleUnaryOperator pouring = swell(Hash.of(seed, 1), 0.6 * wreck.goneS(), 1.2 * wreck.goneS(), 1.5, 5);
        DoubleUnaryOperator bubbling = swell(Hash.of(seed, 2), 0.7 * wreck.goneS(), bubblingS(), 0.9, 9);
        DoubleUnaryOperator strain = swell(Hash.of(seed, 3), 0.2 * wreck.goneS(), wreck.goneS(), 3, 0);
        DoubleUnaryOperator groaning = timeS ->
                strain.applyAsDouble(timeS) * Scalars.smoothstep(0, 0.5, SmoothNoise.fractal(seed, timeS, 1.6));
        DoubleUnaryOperator slips = timeS -> 24 * timeS + 4 * SmoothNoise.at(seed, timeS, 1.5);
        List<SoundPart> inAir = List.of(
                new NoisePart(
                        new NoiseColour(36, 90, 380).shifted(pitch), timeS -> 0.06 * pouring.applyAsDouble(timeS)),
                new NoisePart(new NoiseColour(240, 1000, 7000), timeS -> 0.065 * pouring.applyAsDouble(timeS)),
                new BubblePart(210 * pitch, 0.22, timeS -> 35 * bubbling.applyAsDouble(timeS)),
                new BubblePart(800, 0.08, timeS -> 160 * bubbling.applyAsDouble(timeS)),
                new KnockPart(125 * pitch, slips, timeS -> 0.08 * groaning.applyAsDouble(timeS)),
                new KnockPart(345 * pitch, slips, timeS -> 0.05 * groaning.applyAsDouble(timeS)));
        List<SoundPart> inWater = List.of(
                new NoisePart(new NoiseColour(36, 130, 900), timeS -> 0.08 * bubbling.applyAsDouble(timeS)),
                new BubblePart(230 * pitch, 0.18, timeS -> 90 * bubbling.applyAsDouble(timeS)),
                new KnockPart(125 * pitch, slips, timeS -> 0.12 * groaning.applyAsDouble(timeS)));
        return Stream.of(
                at(seed, new Falloff(SoundMedium.AIR, beamM, 4 * beamM, 500 * beamM), inAir),
                at(Hash.of(seed, "water"), new Falloff(SoundMedium.WATER, beamM, 4 * beamM, 1000 * beamM), inWater));
    }

    /** Returns a level that rises to 1 at an age and has gone by another, and wanders by some decibels in a span. */
    private DoubleUnaryOperator swell(long seed, double peakS, double endS, double spanS, double decibels) {
        return timeS -> Math.sqrt(Scalars.smoothstep(0, peakS, timeS - wreck.fromS()))
                * Scalars.smoothstep(endS, peakS, timeS - wreck.fromS())
                * SmoothNoise.gain(seed, timeS, spanS, decibels);
    }

    private PointSound at(long seed, Falloff falloff, List<SoundPart> parts) {
        ShipHistory history = wreck.ship().history();
        return new PointSound(
                seed,
                falloff,
                wreck.fromS(),
                wreck.fromS() + bubblingS(),
                timeS -> history.motionNear(timeS).atM().atHeight(0),
                parts);
    }
}
