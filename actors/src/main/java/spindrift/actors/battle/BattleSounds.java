package spindrift.actors.battle;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import spindrift.actors.boat.MastFall;
import spindrift.actors.boat.ShipView;
import spindrift.actors.effect.EffectKind;
import spindrift.actors.effect.SoundEmitter;
import spindrift.actors.effect.SplashSound;
import spindrift.actors.sound.BurstEnvelope;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SmoothNoise;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart;
import spindrift.actors.sound.SoundPart.KnockPart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Damage.BrokenMast;
import spindrift.actors.state.Damage.ShipFire;
import spindrift.actors.state.Impact;
import spindrift.actors.state.Impact.StruckSurface;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Lists the sounds of one ship's gunfire and of her damage that may be heard in a stretch of the soundtrack. */
public record BattleSounds(ShipView ship, Earshot earshot) {
    /** An effect's sound may have set out, and then rolled on, this long before an earshot's first time. */
    private static final double EFFECT_LEAD_S = 80;

    /** The sizes of the effects that sound like the standard gun and its ball's splash. */
    private static final double REPORT_SIZE = 2;

    private static final double SPLASH_SIZE = 1.5;

    /** A ball is heard within this distance of its path. */
    private static final double RUSH_RANGE_M = 250;

    private static final double CRASH_S = 3.5;
    private static final BurstEnvelope THUD = new BurstEnvelope(0, 0.004, 0.13);
    private static final BurstEnvelope RENDING = new BurstEnvelope(0, 0.004, 0.2);
    private static final BurstEnvelope CLATTER = new BurstEnvelope(0.3, 0.6, 0.5);

    /** Returns the reports, splashes, fires and steam, which sound as a script's effects do. */
    public Stream<SoundEmitter> effects() {
        Damage damage = ship.history().conditionAt(earshot.toS()).damage();
        return Streams.concat(
                FiredShot.of(ship.history(), earshot.fromS() - EFFECT_LEAD_S, earshot.toS()).stream()
                        .flatMap(this::effectsOf),
                damage.fires().stream().flatMap(fire -> effectsOf(fire, damage)),
                Wreck.of(ship, earshot.toS()).stream()
                        .flatMap(wreck -> new SinkingSound(wreck).bursts(earshot.fromS() - EFFECT_LEAD_S)));
    }

    /** Returns the rush of her balls, the crash of each that strikes land or her, and her sinking. */
    public Stream<PointSound> points() {
        double sinceS = earshot.fromS() - CRASH_S;
        List<FiredShot> shots = FiredShot.of(ship.history(), sinceS, earshot.toS());
        Damage damage = ship.history().conditionAt(earshot.toS()).damage();
        return Streams.concat(
                shots.stream().map(this::rush),
                shots.stream()
                        .flatMap(shot -> shot.impact().stream())
                        .filter(impact -> impact.surface() == StruckSurface.LAND)
                        .map(this::crash),
                FiredShot.hitsOn(ship.history(), sinceS, earshot.toS()).stream().map(this::crash),
                damage.brokenMasts().stream().filter(mast -> mast.timeS() >= 0).flatMap(this::fall),
                Wreck.of(ship, earshot.toS()).stream().flatMap(wreck -> new SinkingSound(wreck).points()));
    }

    private Stream<SoundEmitter> effectsOf(FiredShot shot) {
        Ball ball = shot.ball();
        return Stream.concat(
                Stream.of(SoundEmitter.burst(
                        EffectKind.FLASH,
                        seedOf(ball, "report"),
                        ball.firedS(),
                        REPORT_SIZE * ball.size(),
                        ball.fromM())),
                shot.impact().filter(impact -> impact.surface() == StruckSurface.SEA).stream()
                        .map(impact -> SoundEmitter.burst(
                                EffectKind.SPLASH,
                                seedOf(ball, "splash"),
                                impact.timeS(),
                                SPLASH_SIZE * ball.size(),
                                impact.atM())));
    }

    private Stream<SoundEmitter> effectsOf(ShipFire fire, Damage damage) {
        long seed = DeckFires.seedOf(ship, fire);
        double size = DeckFires.sizeOn(ship);
        double endS = DeckFires.endS(ship, damage, fire, earshot.toS());
        DoubleFunction<Vec3> positionM = sceneS -> ship.poses()
                .apply(sceneS)
                .pointToWorld(fire.atM().times(ship.look().scale()));
        return Stream.of(
                new SoundEmitter(
                        EffectKind.FIRE,
                        seed,
                        fire.fromS(),
                        endS,
                        size,
                        sceneS -> DeckFires.grownAt(sceneS - fire.fromS()),
                        positionM),
                new SoundEmitter(
                        EffectKind.STEAM,
                        Hash.of(seed, "steam"),
                        endS,
                        endS + DeckFires.STEAMING_S,
                        size,
                        sceneS -> 1,
                        positionM));
    }

    /** Returns the tearing sound of a ball in flight, which flutters as it spins. */
    private PointSound rush(FiredShot shot) {
        Ball ball = shot.ball();
        long seed = seedOf(ball, "rush");
        DoubleUnaryOperator level =
                timeS -> Scalars.smoothstep(0, 0.05, timeS - ball.firedS()) * SmoothNoise.gain(seed, timeS, 0.045, 4);
        double pitch = 1 / Math.sqrt(ball.size());
        return new PointSound(
                seed,
                new Falloff(SoundMedium.AIR, 0.2, 7 * ball.size(), RUSH_RANGE_M),
                ball.firedS(),
                shot.landsS(),
                timeS -> ball.positionAt(Scalars.clamp(timeS, ball.firedS(), shot.landsS())),
                List.of(
                        new NoisePart(
                                new NoiseColour(650, 950, 2200).shifted(pitch),
                                timeS -> 0.2 * level.applyAsDouble(timeS)),
                        new NoisePart(
                                new NoiseColour(110, 240, 700).shifted(pitch),
                                timeS -> 0.14 * level.applyAsDouble(timeS))),
                true);
    }

    /** Returns the blow of a ball, the breaking of what it struck, and the pieces as they fall. An iron hull rings. */
    private PointSound crash(Impact impact) {
        long seed = seedOf(impact.ball(), "crash");
        double fromS = impact.timeS();
        boolean iron =
                impact.surface() == StruckSurface.HULL && ship.look().hull().hasEngine();
        double brightness = impact.surface() == StruckSurface.LAND ? 0.35 : 1;
        double pitch = (0.85 + 0.3 * Hash.unit(seed)) / Math.sqrt(impact.ball().size());
        DoubleUnaryOperator once = timeS -> Scalars.clamp(timeS - fromS - 1e-6, -0.5, 0.5);
        List<SoundPart> parts = new ArrayList<>(List.of(
                new NoisePart(new NoiseColour(50, 130, 520).shifted(pitch), timeS -> 0.26 * THUD.at(timeS - fromS)),
                new KnockPart((iron ? 310 : 150) * pitch, once, timeS -> 0.4),
                new KnockPart((iron ? 820 : 1250) * pitch, once, timeS -> 0.4 * brightness)));
        parts.addAll(cracking(
                seed, pitch, timeS -> brightness * (RENDING.at(timeS - fromS) + 0.12 * CLATTER.at(timeS - fromS))));
        return new PointSound(
                seed,
                new Falloff(SoundMedium.AIR, 1.5, 35, 4000),
                fromS,
                fromS + CRASH_S,
                timeS -> impact.atM(),
                parts);
    }

    /** Returns a mast that tears at its break as it falls, and its splash. */
    private Stream<PointSound> fall(BrokenMast broken) {
        long seed = Hash.of(Hash.of(ship.seed(), "mast sound"), broken.mast());
        if (broken.timeS()
                        + (MastFall.LOST_S + SplashSound.lengthS(2))
                                * Math.sqrt(ship.look().scale())
                < earshot.fromS()) {
            return Stream.empty();
        }
        FallenMast mast = FallenMast.of(ship, broken);
        Vec3 breakM = ship.poses().apply(broken.timeS()).pointToWorld(mast.breakM());
        DoubleUnaryOperator tearing = timeS -> 0.4
                * Scalars.smoothstep(mast.splashS(), broken.timeS(), timeS)
                * SmoothNoise.gain(seed, timeS, 0.25, 10);
        PointSound tear = new PointSound(
                seed,
                new Falloff(SoundMedium.AIR, 2, 30, 3000),
                broken.timeS(),
                mast.splashS(),
                timeS -> breakM,
                cracking(seed, 0.6, tearing));
        Vec3 splashM = ship.poses().apply(mast.splashS()).pointToWorld(mast.splashM(0.8));
        return Stream.concat(
                Stream.of(tear),
                SplashSound.ofFall(
                        seed, mast.splashS(), splashM, 2 * ship.look().scale())
                        .stream());
    }

    /** Returns the noise and the irregular cracks of breaking wood, at a level from 0 to 1. */
    static List<SoundPart> cracking(long seed, double pitch, DoubleUnaryOperator level) {
        List<SoundPart> parts = new ArrayList<>();
        parts.add(new NoisePart(
                new NoiseColour(500, 1700, 7500).shifted(pitch), timeS -> 0.17 * level.applyAsDouble(timeS)));
        for (double hz : new double[] {640, 1370, 2900}) {
            long own = Hash.of(seed, (long) hz);
            // The noise's slope is less than the steady rate, so the count never falls.
            parts.add(new KnockPart(
                    hz * pitch,
                    timeS -> 34 * timeS + SmoothNoise.at(own, timeS, 0.23),
                    timeS -> 0.14 * level.applyAsDouble(timeS) * SmoothNoise.gain(own, timeS, 0.02, 10)));
        }
        return parts;
    }

    private long seedOf(Ball ball, String purpose) {
        return FiredShot.seedOf(ship.seed(), ball, purpose);
    }
}
