package spindrift.engine.particle;

import static spindrift.core.math.Scalars.mix;
import static spindrift.engine.particle.ParticleLayer.burst;
import static spindrift.engine.particle.ParticleLayer.stream;

import java.util.List;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.engine.particle.texture.SpriteShape;

/** The layers of the water that a fight throws up. A frame may have hundreds of these, so each has few sprites. */
final class PlumeLayers {
    private static final double RISING_S = 0.25;
    private static final double FASTEST_MPS = 16.5;

    static final List<ParticleLayer> PLUME = List.of(
            burst(24, 0.1, 1.7, SplashLayers::crown),
            burst(48, RISING_S, 3.6, PlumeLayers::column),
            burst(20, RISING_S, 5.5, PlumeLayers::veil),
            burst(20, 0.2, 3.4, p -> SplashLayers.dropCloud(p, p.between(6, 15.5), 0.07))
                    .fine(0.1),
            burst(260, 0.2, 3.4, p -> SplashLayers.drop(p, p.between(4, 16), 0.13))
                    .fine(0.025),
            burst(16, 2.6, 1.1, SplashLayers::boil).fine(0.4));

    static final List<ParticleLayer> SMALL_SPLASH = List.of(
            burst(4, 0.05, 1.1, PlumeLayers::spurt).fine(0.2),
            burst(2, 0.05, 1.1, p -> SplashLayers.dropCloud(p, 3.5, 0.1)).fine(0.1));

    static final List<ParticleLayer> BOIL = List.of(
            stream(16, 1.4, PlumeLayers::heave),
            stream(14, 1.6, PlumeLayers::froth),
            stream(3, 3, SplashLayers::mist),
            stream(40, 1.3, p -> SplashLayers.drop(p, p.between(2, 6), 0.4)).fine(0.025));

    private PlumeLayers() {}

    /** Returns a part of one of the plume's jets. The first water is the fastest, and makes its narrow top. */
    private static ParticleSprite column(Particle p) {
        RandomStream jet = p.group(5);
        double tilt = Math.floorMod(p.number(), 5) == 0 ? 0 : jet.between(0.03, 0.17);
        Vec3 aim = p.direction().plus(jet.direction().atHeight(0).times(tilt)).plus(p.scatter(0.012));
        double lead = 1 - p.bornS() / RISING_S;
        double speedMps = mix(3.5, FASTEST_MPS - 36 * tilt, Math.sqrt(lead)) * p.strength();
        ParticleSprite sprite = SplashLayers.thrown(
                p, SpriteShape.JET, p.outwards().times(0.15), aim.times(speedMps), mix(1.1, 0.45, lead));
        return sprite.along(aim.times(sprite.radiusM() * (1.2 + 0.9 * p.settled(0.3))))
                .density(1.5 * sprite.opticalDepth())
                .coloured(sprite.albedo().times(1.12));
    }

    /** Returns the spray that stands where the plume was, and sinks down the wind. */
    private static ParticleSprite veil(Particle p) {
        double lead = 1 - p.bornS() / RISING_S;
        Vec3 launchMps = p.direction().plus(p.scatter(0.04)).times(mix(2.5, 15, lead) * p.strength());
        return p.fly(SpriteShape.WISP, p.outwards().times(0.2), launchMps, 1, -2.4)
                .moved(p.windMps().times(-0.45 * (p.ageS() - p.settled(1))))
                .radius(mix(1.1, 0.65, lead) * (0.4 + 0.8 * Math.sqrt(p.ageS())))
                .along(Vec3.UP.times(0.8 + 0.8 * p.ageS()))
                .density(2.6 * p.fade(0.35, 0.15) / (1 + 0.9 * p.ageS()))
                .eroded(0.1 + 0.3 * p.life())
                .churned(-0.6 * p.ageS())
                .coloured(SplashLayers.water(p));
    }

    private static ParticleSprite spurt(Particle p) {
        Vec3 launchMps = Vec3.UP.plus(p.scatter(0.1)).times(p.between(1.5, 4.5));
        return SplashLayers.thrown(p, SpriteShape.JET, Vec3.ZERO, launchMps, p.between(0.25, 0.4));
    }

    /** Returns a low mound of aerated water, which wells up and slumps outwards. */
    private static ParticleSprite froth(Particle p) {
        Vec3 out = p.outwards();
        double swell = StrictMath.sin(Math.PI * p.life());
        double radiusM = p.between(0.55, 1.05) * (0.6 + 0.6 * p.life());
        Vec3 atM = out.times(2 * Math.sqrt(p.random().unit()) + 0.6 * p.ageS())
                .plus(Vec3.UP.times(radiusM * (p.strength() * p.between(0.4, 1.1) * swell - 0.35)));
        return p.fly(SpriteShape.SHEET, atM, p.sourceMps().times(-1), 1000, 0)
                .radius(radiusM)
                .along(Vec3.UP.times(0.15 * radiusM))
                .density(7 * p.fade(0.3, 0.55))
                .eroded(0.02 + 0.3 * p.life() * p.life())
                .churned(1.2 * p.ageS())
                .coloured(SplashLayers.water(p).times(1.15));
    }

    /** Returns water that a rising pocket of air lifts. It comes in pulses. */
    private static ParticleSprite heave(Particle p) {
        Vec3 out = p.outwards();
        double fast = p.mostly(0, 1);
        double speedMps = mix(1.8, 6, fast) * (1 + 0.6 * p.gust(1.3)) * p.strength();
        Vec3 launchMps = out.times(0.35).plus(Vec3.UP).times(speedMps);
        SpriteShape shape = fast > 0.3 ? SpriteShape.JET : SpriteShape.SHEET;
        Vec3 startM = out.times(1.8 * Math.sqrt(p.random().unit()));
        return SplashLayers.thrown(p, shape, startM, launchMps, p.between(0.55, 1));
    }
}
