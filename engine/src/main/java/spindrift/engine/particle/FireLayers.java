package spindrift.engine.particle;

import static spindrift.core.math.Scalars.mix;
import static spindrift.core.math.Scalars.smoothstep;
import static spindrift.engine.particle.ParticleLayer.stream;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.particle.texture.SpriteShape;

/** The layers of fire and sparks. */
final class FireLayers {
    /** The colour of a black body at about 2100 K. */
    static final Rgb FLAME = new Rgb(1, 0.3, 0.025);

    private static final SmokeLayers.Plume FIRE_SMOKE = new SmokeLayers.Plume(0.55, 3.2, 1.25, 2.2, 0.55, 2.6, 0.85);

    private static final SmokeLayers.Plume COLUMN = new SmokeLayers.Plume(0.75, 3.2, 0.9, 1.7, 0.6, 5, 0.9);

    /** A pool fire puffs at about 1.5 Hz over the root of its width (Cetegen and Ahmed, 1993). */
    private static final double PUFFING_HZ = 1.3;

    static final List<ParticleLayer> FIRE = List.of(
            stream(11, 0.9, FireLayers::baseFlame),
            stream(20, 1, FireLayers::tongue),
            stream(20, 12, FireLayers::smoke).halved(2),
            stream(48, 3, FireLayers::ember));

    static final List<ParticleLayer> FLAMES = List.of(
            stream(11, 0.9, FireLayers::baseFlame),
            stream(20, 1, FireLayers::tongue),
            stream(48, 3, FireLayers::ember).fine(0.05));

    /** A fire's own soot, and the column that it feeds, which is wider and lasts longer. */
    static final List<ParticleLayer> SOOT_COLUMN = List.of(
            stream(20, 6, FireLayers::smoke).halved(1),
            stream(24, 22, FireLayers::column).halved(2));

    static final List<ParticleLayer> SPARKS = List.of(
            stream(600, 1.5, FireLayers::spark), stream(70, 0.14, FireLayers::arc), stream(7, 2.5, FireLayers::fume));

    private FireLayers() {}

    static Rgb glowOf(Particle p) {
        return p.colour().orElse(FLAME);
    }

    /** Returns the direction in which flames lean, in the wind past the source. */
    private static Vec3 lean(Particle p) {
        return p.direction().plus(p.windMps().minus(p.sourceMps()).times(0.07)).normalized();
    }

    /** Returns a low flame that stays on the fuel. */
    private static ParticleSprite baseFlame(Particle p) {
        double radiusM = p.between(0.3, 0.5) * (0.75 + 0.35 * p.life());
        Vec3 startM = p.sideways().times(0.65 * Math.sqrt(p.random().unit()));
        return p.fly(SpriteShape.FLAME, startM, Vec3.ZERO, 40, 0.5)
                .moved(lean(p).times(1.1 * radiusM))
                .radius(radiusM)
                .along(lean(p).times(1.4 * radiusM))
                .density(1.9 * p.fade(0.2, 0.5))
                .eroded(0.15 + 0.3 * p.life())
                .churned(2.4 * p.ageS())
                .glowing(glowOf(p), 5, 1.08);
    }

    /** Returns a flame that rises, narrows and tears off. */
    private static ParticleSprite tongue(Particle particle) {
        Particle p = particle.shortened(0.6);
        double surge = 1 + 0.5 * p.gust(2 * PUFFING_HZ);
        Vec3 startM = p.sideways().times(0.5 * Math.sqrt(p.random().unit()));
        double radiusM = p.between(0.4, 0.66) * surge * (0.55 + 0.45 * p.settled(0.15));
        Vec3 launchMps = p.direction().times(1.3 * surge).minus(startM.times(0.6));
        return p.fly(SpriteShape.FLAME, startM, launchMps, 1.6, 5 * surge)
                .moved(lean(p).times(1.3 * radiusM).plus(p.eddy(2.2, 1).times(0.5 * p.ageS())))
                .radius(radiusM)
                .along(lean(p).plus(p.scatter(0.09)).times(radiusM * (1.5 + 0.6 * p.life())))
                .density(2.2 * p.fade(0.12, 0.75))
                .eroded(0.15 + 0.8 * p.life() * p.life())
                .churned(2 * p.ageS())
                .glowing(glowOf(p), 5, mix(1.08, 0.82, p.life()));
    }

    /** Returns soot, which forms above the flames and glows at first. */
    private static ParticleSprite smoke(Particle p) {
        ParticleSprite puff = FIRE_SMOKE.puff(p, SmokeLayers.SOOT, 0.16);
        return puff.moved(lean(p).times(1.1))
                .density(puff.opticalDepth() * smoothstep(0.2, 1.1, p.ageS()))
                .coloured(SmokeLayers.SOOT.mix(SmokeLayers.grey(0.16), smoothstep(0.5, 8, p.ageS())))
                .glowing(glowOf(p), 4, 0.75 * smoothstep(1.3, 0.1, p.ageS()));
    }

    private static ParticleSprite column(Particle p) {
        ParticleSprite puff = COLUMN.puff(p, SmokeLayers.grey(0.03), 0.075);
        return puff.moved(lean(p).times(2.4)).density(puff.opticalDepth() * smoothstep(0, 0.5, p.ageS()));
    }

    private static ParticleSprite ember(Particle particle) {
        Particle p = particle.shortened(0.3);
        Vec3 launchMps = p.direction().times(p.between(2, 5)).plus(p.scatter(0.7));
        Vec3 swirl = p.eddy(40, 2.5);
        return p.fly(SpriteShape.STREAK, p.sideways().times(0.4), launchMps, 0.9, 2.2)
                .moved(swirl.times(0.7 * p.ageS()))
                .radius(p.mostly(0.005, 0.013))
                .streaked(0.025)
                .density(4 * p.fade(0.2, 0.6))
                .glowing(glowOf(p), 12, mix(1, 0.65, p.life()) + 0.2 * swirl.x());
    }

    /** Returns a spark. They come in spurts, each with its own direction. */
    private static ParticleSprite spark(Particle particle) {
        Particle p = particle.shortened(0.25);
        double spurt = smoothstep(-0.45, 0.45, p.gust(5));
        Vec3 aim = p.direction().plus(p.eddy(4, 0).times(0.45)).plus(p.scatter(0.3));
        Vec3 launchMps = aim.times(p.between(2.5, 9) * (0.55 + 0.6 * spurt));
        double shown = p.random().unit() < 0.25 + 0.75 * spurt ? 1 : 0;
        return p.fall(SpriteShape.STREAK, Vec3.ZERO, launchMps, p.between(0.9, 2.2))
                .radius(p.mostly(0.004, 0.01))
                .streaked(0.045 * p.settled(0.03))
                .density(4 * shown * p.fade(0.005, 0.7))
                .glowing(glowOf(p), 10, mix(1.45, 0.7, Math.sqrt(Math.min(p.life(), 1))));
    }

    /** Returns the white-hot point that sparks fly from. */
    private static ParticleSprite arc(Particle p) {
        return p.fly(SpriteShape.STREAK, Vec3.ZERO, p.direction().times(0.3), 5, 0)
                .radius(p.between(0.012, 0.035))
                .along(p.direction().plus(p.scatter(0.8)).times(0.08 * (1 + p.gust(5))))
                .density(1.5 * p.fade(0.02, 0.3))
                .glowing(glowOf(p), 10, 1.8);
    }

    private static ParticleSprite fume(Particle p) {
        return p.fly(SpriteShape.WISP, Vec3.ZERO, p.direction().times(1.5).plus(p.scatter(0.3)), 0.6, 1)
                .radius(0.15 + 0.55 * Math.sqrt(p.ageS()))
                .density(0.3 * p.fade(0.1, 0))
                .eroded(0.3)
                .spun(0.1 * p.ageS())
                .churned(0.5 * p.ageS())
                .coloured(SmokeLayers.grey(0.5));
    }
}
