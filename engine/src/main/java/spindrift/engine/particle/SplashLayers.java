package spindrift.engine.particle;

import static spindrift.core.math.Scalars.mix;
import static spindrift.core.math.Scalars.smoothstep;
import static spindrift.engine.particle.ParticleLayer.burst;
import static spindrift.engine.particle.ParticleLayer.stream;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.engine.particle.texture.SpriteShape;

/**
 * The layers of thrown water. At size 1 the body that throws it has a radius of about 1 m. The source's strength is a
 * factor on launch speeds, except for runoff, where it is the body's wetness.
 */
final class SplashLayers {
    private static final Rgb WHITE_WATER = new Rgb(0.73, 0.79, 0.84);

    /** The time constants with which air slows a mass of water, a drop and mist. */
    private static final double BULK_DRAG_S = 9;

    private static final double DROP_DRAG_S = 4;
    private static final double MIST_DRAG_S = 0.7;

    static final List<ParticleLayer> SPLASH = List.of(
            burst(48, 0.12, 1.7, SplashLayers::crown),
            burst(70, 0.3, 2.9, SplashLayers::column),
            burst(44, 0.3, 2.9, p -> dropCloud(p, p.between(4, 11.5), 0.13)),
            burst(600, 0.25, 2.9, p -> drop(p, p.between(3, 12.5), 0.24)),
            burst(30, 0.3, 4.2, SplashLayers::columnMist),
            burst(14, 1.5, 3.6, SplashLayers::mist),
            burst(36, 2, 1.1, SplashLayers::boil));

    static final List<ParticleLayer> BREACH = List.of(
            burst(64, 1, 2.8, SplashLayers::sleeve),
            burst(36, 0.3, 1.5, SplashLayers::crown),
            burst(30, 0.6, 2.4, p -> dropCloud(p, p.between(4, 9), 0.16)),
            burst(400, 0.7, 2.4, p -> drop(p, p.between(3, 10), 0.25)),
            burst(18, 1.5, 3.6, SplashLayers::mist));

    static final List<ParticleLayer> WASH = List.of(
            stream(48, 1.7, SplashLayers::wash),
            stream(110, 1.6, p -> drop(p, p.between(2, 7), 0.4)),
            stream(6, 2.4, SplashLayers::mist));

    static final List<ParticleLayer> RUNOFF =
            List.of(stream(40, 1.5, SplashLayers::curtain), stream(70, 1.5, SplashLayers::drip));

    private SplashLayers() {}

    static Rgb water(Particle p) {
        return p.colour().orElse(WHITE_WATER);
    }

    /** Returns a factor that hides weak spray, and what has fallen back well below its source. */
    static double presence(Particle p, ParticleSprite sprite) {
        return smoothstep(0.05, 0.3, p.strength())
                / Math.min(p.strength(), 1)
                * smoothstep(-1.6, -0.6, sprite.atM().y());
    }

    /** Returns thrown water, which stretches along its launch and tears into lace and drops as it thins. */
    static ParticleSprite thrown(Particle p, SpriteShape shape, Vec3 startM, Vec3 launchMps, double radiusM) {
        ParticleSprite sprite = p.fall(shape, startM, launchMps, BULK_DRAG_S);
        double flightS = Math.min(0.35 + 2 * Math.max(launchMps.y(), 0) / Particle.GRAVITY_MPS2, p.lifeS());
        double flown = Math.min(p.ageS() / flightS, 1);
        double grownM = radiusM * (0.45 + 0.45 * p.settled(0.15) + 0.5 * p.ageS());
        return sprite.radius(grownM)
                .along(launchMps.normalized().times(grownM * mix(0.9, 0.45, flown)))
                .density(mix(3, 1.1, flown) * p.fade(0.04, 0.8) * presence(p, sprite))
                .eroded(0.03 + 0.55 * flown * flown)
                .churned(0.5 * p.ageS())
                .coloured(water(p).times(p.between(0.7, 1.15)));
    }

    /** Returns a part of the sheet that rises round the cavity, and leans outwards. */
    static ParticleSprite crown(Particle p) {
        Vec3 out = p.outwards();
        Vec3 launchMps = out.times(p.between(0.3, 0.65)).plus(Vec3.UP).times(p.between(2, 5.5) * p.strength());
        SpriteShape shape = p.number() % 3 == 0 ? SpriteShape.JET : SpriteShape.SHEET;
        return thrown(p, shape, out.times(0.8), launchMps, p.between(0.5, 0.85));
    }

    /** Returns a part of one of the jets that rise from the middle. The first water in each jet is the fastest. */
    private static ParticleSprite column(Particle p) {
        RandomStream jet = p.group(7);
        double tilt = jet.between(0.01, 0.2);
        Vec3 aim = p.direction().plus(jet.direction().atHeight(0).times(tilt)).plus(p.scatter(0.02));
        double lead = 1 - p.bornS() / 0.3;
        double speedMps = mix(3.5, 12.5 - 20 * tilt, lead) * p.strength();
        return thrown(p, SpriteShape.JET, p.outwards().times(0.25), aim.times(speedMps), mix(0.85, 0.45, lead));
    }

    /** Returns spray that the air strips from the column. It rises with it, and sinks slowly. */
    private static ParticleSprite columnMist(Particle p) {
        double lead = 1 - p.bornS() / 0.3;
        Vec3 launchMps = p.direction().plus(p.scatter(0.09)).times(mix(3, 11, lead) * p.strength());
        return p.fly(SpriteShape.WISP, p.outwards().times(0.3), launchMps, 0.8, -3)
                .radius(mix(1.1, 0.6, lead) * (0.5 + 0.85 * Math.sqrt(p.ageS())))
                .along(Vec3.UP.times(0.5 + 0.6 * p.ageS()))
                .density(2 * p.fade(0.5, 0.15) / (1 + p.ageS()))
                .eroded(0.1 + 0.3 * p.life())
                .churned(-0.6 * p.ageS())
                .coloured(water(p));
    }

    /** Returns water that a rising body drags up around itself. */
    private static ParticleSprite sleeve(Particle p) {
        Vec3 side = p.sideways();
        Vec3 launchMps = p.direction()
                .times(p.between(4, 12))
                .plus(side.times(p.between(0.3, 1.9)))
                .times(p.strength());
        SpriteShape shape = p.number() % 2 == 0 ? SpriteShape.JET : SpriteShape.SHEET;
        return thrown(p, shape, side.flat().atHeight(0), launchMps, p.between(0.5, 0.9));
    }

    /** Returns water that is pushed aside, most of all ahead of the body. It comes in pulses. */
    private static ParticleSprite wash(Particle p) {
        Vec3 out = p.outwards();
        double ahead = out.dot(p.direction());
        double fast = p.mostly(0, 0.6) + p.between(0, 0.4);
        double speedMps = mix(2.6, 7.5, fast) * (1 + 0.35 * ahead + 0.45 * p.gust(2.5)) * p.strength();
        Vec3 launchMps = out.times(p.between(0.3, 0.8))
                .plus(Vec3.UP)
                .plus(p.direction().times(0.25))
                .times(speedMps)
                .minus(p.sourceMps().times(0.6));
        SpriteShape shape = fast > 0.5 ? SpriteShape.JET : SpriteShape.SHEET;
        ParticleSprite sprite =
                thrown(p, shape, out, launchMps, p.between(0.3, 0.5) * (1 + Math.min(p.strength(), 1.5)));
        // The fastest water flies alone, where a dense sprite would look like a solid thing.
        return sprite.density(sprite.opticalDepth() * mix(1.1, 0.3, fast));
    }

    /** Returns the low, white water where the column falls back. */
    static ParticleSprite boil(Particle p) {
        Vec3 out = p.outwards();
        Vec3 launchMps = out.times(0.6).plus(Vec3.UP).times(p.between(1, 2.8) * p.strength());
        return thrown(p, SpriteShape.SHEET, out.times(p.between(0.2, 1.6)), launchMps, p.between(0.4, 0.7));
    }

    static ParticleSprite dropCloud(Particle p, double speedMps, double spread) {
        Vec3 launchMps = p.direction().plus(p.scatter(spread)).times(speedMps * p.strength());
        ParticleSprite sprite = p.fall(SpriteShape.DROPS, p.outwards().times(0.5), launchMps, DROP_DRAG_S);
        return sprite.radius(p.between(0.6, 1) * (0.6 + 0.7 * p.ageS()))
                .along(launchMps.times(0.1))
                .density(1.8 * p.fade(0.15, 0.6) * presence(p, sprite))
                .coloured(water(p));
    }

    static ParticleSprite drop(Particle p, double speedMps, double spread) {
        Vec3 out = p.outwards();
        Vec3 aim = Vec3.UP
                .mix(p.direction(), 0.3)
                .plus(out.times(spread * Math.abs(p.random().gaussian())));
        Vec3 launchMps = aim.times(speedMps * p.strength()).minus(p.sourceMps().times(0.6));
        ParticleSprite sprite = p.fall(SpriteShape.STREAK, out.times(p.between(0.3, 1)), launchMps, DROP_DRAG_S);
        return sprite.radius(p.mostly(0.009, 0.03))
                .streaked(0.016)
                .density(2.5 * p.fade(0.08, 0.8) * presence(p, sprite))
                .coloured(water(p));
    }

    /** Returns fine spray that hangs where the water flew, and blows away. */
    static ParticleSprite mist(Particle p) {
        double high = p.mostly(0.05, 1) * Math.min(0.3 + p.bornS() * p.bornS(), 1);
        Vec3 out = p.outwards();
        Vec3 startM = out.times(1.2 * (1 - high)).plus(Vec3.UP.times(5.5 * high * p.strength() * p.strength()));
        return p.fly(SpriteShape.WISP, startM, out.times(1.5).plus(Vec3.UP), MIST_DRAG_S, -0.8)
                .radius(p.between(0.9, 1.5) * (0.7 + 0.5 * Math.sqrt(p.ageS())))
                .density(0.3 * p.fade(0.4, 0.1) * smoothstep(0.2, 1, p.strength()))
                .eroded(0.15 + 0.3 * p.life())
                .spun(0.05 * p.ageS())
                .churned(0.4 * p.ageS())
                .coloured(water(p));
    }

    /** Returns where water leaves a body whose axis is the source's direction: one of a few places on its underside. */
    private static Vec3 spout(Particle p) {
        RandomStream place = p.group(5);
        Vec3 any = new Vec3(place.gaussian(), place.gaussian() - 1.5, place.gaussian());
        Vec3 side = any.minus(p.direction().times(any.dot(p.direction()))).normalized();
        return side.times(1.05).plus(p.direction().times(place.between(-1.5, 1.5)));
    }

    /** Returns a falling sheet, which gravity draws out into strings. */
    private static ParticleSprite curtain(Particle p) {
        Vec3 launchMps = p.scatter(0.15).minus(p.sourceMps().times(0.3));
        double radiusM = p.between(0.3, 0.6) * (0.75 + 0.7 * p.ageS());
        return p.fall(SpriteShape.STREAM, spout(p).plus(p.scatter(0.08)), launchMps, BULK_DRAG_S)
                .moved(Vec3.UP.times(-0.7 * radiusM))
                .radius(radiusM)
                .along(Vec3.UP.times(-radiusM * (1 + 1.8 * p.ageS())))
                .density(p.mostly(1.7, 4) * p.fade(0.15, 0.7))
                .eroded(0.3 * p.life() + 0.3 * (1 - p.strength()))
                .churned(0.6 * p.ageS())
                .coloured(water(p));
    }

    private static ParticleSprite drip(Particle p) {
        Vec3 launchMps = p.scatter(0.4).minus(p.sourceMps().times(0.35));
        double shown = p.random().unit() < 2 * p.strength() ? 1 / p.strength() : 0;
        return p.fall(SpriteShape.STREAK, spout(p).plus(p.scatter(0.15)), launchMps, DROP_DRAG_S)
                .radius(p.mostly(0.008, 0.022))
                .streaked(0.022)
                .density(2.2 * shown * p.fade(0.05, 0.8))
                .coloured(water(p));
    }
}
