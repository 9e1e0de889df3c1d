package spindrift.engine.particle;

import static spindrift.core.math.Scalars.mix;
import static spindrift.core.math.Scalars.smoothstep;
import static spindrift.engine.particle.FireLayers.glowOf;
import static spindrift.engine.particle.ParticleLayer.burst;
import static spindrift.engine.particle.ParticleLayer.stream;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.particle.texture.SpriteShape;

/** The layers of a ship's gun, of its ball's trail, and of the dust where the ball strikes. */
final class GunLayers {
    private static final Rgb POWDER = new Rgb(0.86, 0.87, 0.88);
    private static final Rgb SAWDUST = new Rgb(0.42, 0.33, 0.23);

    /** The share of the wind that smoke has on the water and in a ship's lee, and the height at which it has all. */
    private static final double LOW_WIND = 0.45;

    private static final double FULL_WIND_M = 25;

    static final List<ParticleLayer> GUNFIRE = List.of(
            burst(22, 0.004, 0.17, GunLayers::flame),
            burst(40, 0.05, 9, GunLayers::jetSmoke).halved(1),
            burst(14, 0.1, 40, GunLayers::bankSmoke).halved(1),
            burst(10, 1.6, 3.5, GunLayers::muzzleSmoke).fine(0.3),
            burst(90, 0.05, 1.2, BlastLayers::wadding).fine(0.06));

    static final List<ParticleLayer> TRAIL =
            List.of(stream(900, 0.07, GunLayers::trail).fine(0.03));

    static final List<ParticleLayer> DUST = List.of(
            burst(14, 0.02, 0.9, GunLayers::dustSpike),
            burst(18, 0.06, 4.5, GunLayers::dust),
            burst(160, 0.03, 1.8, GunLayers::chip).fine(0.04));

    private GunLayers() {}

    /** Returns how far a puff at a height has fallen behind the free wind. */
    private static Vec3 lagM(Particle p, double heightM) {
        double share = mix(LOW_WIND, 1, Scalars.clamp(heightM / FULL_WIND_M, 0, 1));
        return p.windMps().times((share - 1) * (p.ageS() - 0.15 * p.settled(0.15)));
    }

    private static ParticleSprite flame(Particle p) {
        ParticleSprite jet = BlastLayers.muzzleFlame(p);
        jet.place(Vec3.ZERO, 1.5 * charge(p));
        return jet.glowing(glowOf(p), 7, mix(1.4, 0.9, p.life()));
    }

    /** Returns a factor on how far one gun throws its smoke. */
    private static double charge(Particle p) {
        return p.group(1).between(0.7, 1.25);
    }

    /** Returns a small, dense puff of the jet. The head of the jet rolls outwards and back, as a vortex ring does. */
    private static ParticleSprite jetSmoke(Particle particle) {
        Particle p = particle.shortened(0.7);
        double charge = charge(p);
        double reach = StrictMath.pow(p.between(0.01, 1), 0.75);
        Vec3 side = p.sideways();
        double rootS = Math.sqrt(p.ageS());
        double ringM = reach * reach * p.between(0.5, 1.3) * (1.1 * p.settled(0.25) + 0.6 * rootS);
        double rolled = p.between(0, Scalars.TAU) + 2.2 * StrictMath.log(1 + 2 * p.ageS());
        Vec3 offsetM = side.times(ringM * (1 + 0.45 * StrictMath.sin(rolled)))
                .plus(p.direction().times(0.6 * ringM * StrictMath.cos(rolled) + 6 * charge * reach * p.settled(1.1)))
                .plus(p.scatter(0.36).plus(Vec3.UP.times(p.mostly(0.1, 1.1))).times(rootS));
        double radiusM = (0.4 + 0.9 * reach) * p.between(0.5, 1.35) * (0.2 + 0.8 * p.settled(0.13) + 0.42 * rootS);
        return p.fly(SpriteShape.POWDER, Vec3.ZERO, p.direction().times(62 * charge * reach), 0.13, 0.8)
                .moved(offsetM.plus(lagM(p, offsetM.y())))
                .radius(radiusM)
                .density(7 * p.fade(0.07, 0.2) / (1 + 1.3 * p.ageS()))
                .eroded(0.08 + 0.7 * Math.sqrt(p.life()))
                .spun(0.16 * rootS)
                .churned(1.1 * rootS)
                .coloured(POWDER.times(smoothstep(0.04, 0.24, p.ageS())))
                .glowing(glowOf(p), 5, 1.3 * smoothstep(0.36, 0.04, p.ageS() + p.bornS() + 0.06 * reach));
    }

    /** Returns a large puff that grows out of the jet, and hangs over the water. */
    private static ParticleSprite bankSmoke(Particle particle) {
        Particle p = particle.shortened(0.75);
        double reach = p.between(0.3, 1);
        double rootS = Math.sqrt(p.ageS());
        double riseM = p.mostly(0.03, 0.8) * StrictMath.pow(p.ageS(), 0.85);
        Vec3 spreadM =
                p.scatter(0.7).flat().times(StrictMath.pow(p.ageS(), 0.7)).atHeight(riseM);
        return p.fly(SpriteShape.POWDER, Vec3.ZERO, p.direction().times(58 * charge(p) * reach), 0.13, 0.3)
                .moved(p.direction()
                        .times(9 * charge(p) * reach * p.settled(2))
                        .plus(spreadM)
                        .plus(lagM(p, riseM)))
                .radius(p.between(0.65, 1.3) * (0.5 + 1.1 * p.settled(0.6) + 1.05 * rootS))
                .density(p.between(1.8, 4.2) * p.fade(2, 0.3) / (1 + 0.3 * p.ageS()))
                .eroded(0.2 + 0.45 * Math.sqrt(p.life()))
                .spun(0.07 * rootS)
                .churned(0.6 * rootS + 0.02 * p.ageS())
                .coloured(POWDER);
    }

    /** Returns the smoke that curls out of the muzzle afterwards. */
    private static ParticleSprite muzzleSmoke(Particle p) {
        double rootS = Math.sqrt(p.ageS());
        return p.fly(SpriteShape.POWDER, Vec3.ZERO, p.direction().times(2.5).plus(p.scatter(0.4)), 0.4, 1.2)
                .moved(lagM(p, 0))
                .radius(p.between(0.8, 1.2) * (0.2 + 0.75 * rootS))
                .density((2 - p.bornS()) * p.fade(0.15, 0.1) / (1 + p.ageS()))
                .eroded(0.3 + 0.4 * p.life())
                .spun(0.15 * rootS)
                .churned(rootS)
                .coloured(POWDER);
    }

    /** Returns a streak of the smoke that a ball sheds. It stays where the ball passed. */
    private static ParticleSprite trail(Particle p) {
        Vec3 launchMps = p.scatter(0.3).minus(p.sourceMps());
        return p.fly(SpriteShape.WISP, p.direction().times(-0.4), launchMps, 1, 0)
                .radius(0.06 + 0.9 * p.ageS())
                .along(p.direction().times(0.42))
                .density(p.between(0.08, 0.25) * p.fade(0.002, 0))
                .eroded(0.15 + 0.3 * p.life())
                .churned(12 * p.ageS())
                .coloured(POWDER);
    }

    /** Returns one of the fingers of dust that shoot out first. */
    private static ParticleSprite dustSpike(Particle p) {
        Vec3 aim = BlastLayers.hemisphere(p, p.random(), 0.35);
        double halfM = p.between(0.6, 2.1) * (0.1 + 0.9 * p.settled(0.05) + 0.4 * p.ageS());
        return p.fall(SpriteShape.JET, aim.times(0.9 * halfM), aim.times(4), 0.25)
                .radius(0.26 * halfM)
                .along(aim.times(halfM))
                .density(2.2 * p.fade(0.01, 0.1))
                .eroded(0.1 + 0.6 * p.life())
                .churned(p.ageS())
                .coloured(p.colour().orElse(SAWDUST).times(p.between(0.25, 1.1)));
    }

    private static ParticleSprite dust(Particle particle) {
        Particle p = particle.shortened(0.5);
        Vec3 aim = BlastLayers.hemisphere(p, p.random(), 0.15);
        double rootS = Math.sqrt(p.ageS());
        return p.fly(SpriteShape.WISP, Vec3.ZERO, aim.times(p.between(2, 19)), 0.14, 0)
                .moved(aim.times(0.5 * rootS).plus(lagM(p, 0)))
                .radius(p.between(0.55, 1) * (0.2 + 0.7 * p.settled(0.1) + 0.6 * rootS))
                .density(2.2 * p.fade(0.12, 0.1) / (1 + 1.5 * p.ageS()))
                .eroded(0.1 + 0.45 * p.life())
                .spun(0.15 * rootS)
                .churned(rootS)
                .coloured(p.colour().orElse(SAWDUST));
    }

    private static ParticleSprite chip(Particle particle) {
        Particle p = particle.shortened(0.5);
        Vec3 launchMps = BlastLayers.hemisphere(p, p.random(), 0.1).times(p.between(4, 30));
        double radiusM = p.mostly(0.01, 0.036);
        Vec3 axis = p.scatter(1)
                .times(StrictMath.cos(14 * p.ageS()))
                .plus(p.scatter(1).times(StrictMath.sin(14 * p.ageS())));
        return p.fall(SpriteShape.CHIP, Vec3.ZERO, launchMps, 0.5)
                .radius(radiusM)
                .along(axis.times(2 * radiusM))
                .density(10 * p.fade(0.01, 0.7))
                .coloured(p.colour().orElse(SAWDUST).times(p.between(0.25, 1.2)));
    }
}
