package spindrift.engine.particle;

import static spindrift.core.math.Scalars.mix;
import static spindrift.core.math.Scalars.smoothstep;
import static spindrift.engine.particle.FireLayers.glowOf;
import static spindrift.engine.particle.ParticleLayer.burst;

import java.util.List;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.engine.particle.texture.SpriteShape;

/** The layers of a gun's muzzle flash and of an explosion. */
final class BlastLayers {
    private static final int TRAILS = 9;
    private static final int PUFFS_PER_TRAIL = 32;
    private static final double TRAIL_S = 1.1;
    private static final double FRAGMENT_DRAG_S = 0.9;

    static final List<ParticleLayer> MUZZLE_FLASH = List.of(
            burst(22, 0.004, 0.13, BlastLayers::muzzleFlame),
            burst(44, 0.06, 7, BlastLayers::powderSmoke),
            burst(70, 0.04, 0.9, BlastLayers::wadding));

    static final List<ParticleLayer> EXPLOSION = List.of(
            burst(16, 0.004, 0.22, BlastLayers::blastFlame),
            burst(70, 0.1, 9, BlastLayers::fireball),
            burst(30, 1.6, 7, BlastLayers::stem),
            burst(26, 0.05, 5, BlastLayers::surge),
            burst(TRAILS * PUFFS_PER_TRAIL, 0.001, 3.6, BlastLayers::trail),
            burst(70, 0.02, 3.2, BlastLayers::debris),
            burst(320, 0.1, 2.6, BlastLayers::spark));

    private BlastLayers() {}

    /** Returns a jet of flame. Most go forward, and the rest flare out at the muzzle. */
    static ParticleSprite muzzleFlame(Particle p) {
        boolean flares = p.number() % 2 == 1;
        Vec3 aim = p.direction()
                .plus(p.sideways().times(flares ? p.between(0.3, 0.9) : p.between(0, 0.2)))
                .normalized();
        double halfM = (flares ? p.between(0.4, 0.9) : p.between(0.9, 2.3)) * (0.7 + 0.4 * p.settled(0.025));
        return p.fly(SpriteShape.FLAME, aim.times(0.85 * halfM), aim.times(3), 0.1, 0)
                .radius(0.24 * halfM)
                .along(aim.times(halfM))
                .density(2.2 * p.strength() * smoothstep(1, 0.5, p.life()))
                .eroded(0.1 + 0.8 * p.life() * p.life())
                .churned(7 * p.ageS())
                .glowing(glowOf(p), 4, mix(1.3, 0.9, p.life()));
    }

    /** Returns a puff of black powder's white smoke. The fastest stop furthest out, and are the largest. */
    private static ParticleSprite powderSmoke(Particle particle) {
        Particle p = particle.shortened(0.55);
        double reach = Math.sqrt(p.between(0.01, 1));
        Vec3 launchMps = p.direction().times(36 * reach).plus(p.sideways().times(p.between(0, 7) * reach));
        double grown = 0.25 + 0.75 * p.settled(0.12) + 0.5 * Math.sqrt(p.ageS());
        Vec3 driftM = p.direction().times(1.1 * reach).plus(p.scatter(0.42)).times(Math.sqrt(p.ageS()));
        return p.fly(SpriteShape.BILLOW, Vec3.ZERO, launchMps, 0.12, 2)
                .moved(driftM)
                .radius((0.25 + 0.65 * reach) * p.between(0.75, 1.25) * grown)
                .density(4.5 * p.fade(0.08, 0.1) / (1 + 2.2 * p.ageS()))
                .eroded(0.08 + 0.7 * Math.sqrt(p.life()))
                .spun(0.16 * Math.sqrt(p.ageS()))
                .churned(1.1 * Math.sqrt(p.ageS()))
                .coloured(SmokeLayers.grey(0.66 * smoothstep(0, 0.2, p.ageS())))
                .glowing(glowOf(p), 4, 1.3 * smoothstep(0.24, 0, p.ageS() + p.bornS()));
    }

    static ParticleSprite wadding(Particle particle) {
        Particle p = particle.shortened(0.25);
        Vec3 launchMps = p.direction().plus(p.scatter(0.13)).times(p.between(12, 45));
        return p.fall(SpriteShape.STREAK, Vec3.ZERO, launchMps, 0.3)
                .radius(p.mostly(0.005, 0.014))
                .streaked(0.02 * p.settled(0.02))
                .density(4 * p.fade(0.005, 0.6))
                .glowing(glowOf(p), 10, mix(1.2, 0.7, p.life()));
    }

    /** Returns a random unit vector, on the side to which the source points or a little behind it. */
    static Vec3 hemisphere(Particle p, RandomStream random, double lowestSine) {
        Vec3 any = new Vec3(random.gaussian(), random.gaussian(), random.gaussian());
        Vec3 side = any.minus(p.direction().times(any.dot(p.direction()))).normalized();
        double sine = random.between(lowestSine, 1);
        return p.direction().times(sine).plus(side.times(Math.sqrt(1 - sine * sine)));
    }

    /** Returns a spike of the first flash. */
    private static ParticleSprite blastFlame(Particle p) {
        Vec3 aim = hemisphere(p, p.random(), -0.1);
        double halfM = p.between(1.6, 3.2) * (0.45 + 0.65 * p.settled(0.04));
        return p.fly(SpriteShape.FLAME, aim.times(0.75 * halfM), aim.times(12), 0.1, 0)
                .radius(0.32 * halfM)
                .along(aim.times(0.9 * halfM))
                .density(3 * p.strength() * smoothstep(1, 0.4, p.life()))
                .eroded(0.1 + 0.8 * p.life())
                .churned(5 * p.ageS())
                .glowing(glowOf(p), 4, mix(1.5, 1, p.life()));
    }

    /** Returns a billow of the fireball. It cools from the outside into soot, and rolls outwards as it rises. */
    private static ParticleSprite fireball(Particle particle) {
        Particle p = particle.shortened(0.6);
        Vec3 lobe = hemisphere(p, p.group(11), 0.1);
        double reach = StrictMath.cbrt(p.between(0.02, 1));
        Vec3 aim = lobe.plus(p.scatter(0.25)).times(reach);
        double coolingS = mix(2.2, 0.9, reach) * p.between(0.5, 1.4);
        double rootS = Math.sqrt(p.ageS());
        double riseM = (2.6 - 0.8 * reach) * (p.ageS() - 0.6 * p.settled(0.6)) / (1 + 0.05 * p.ageS());
        return p.fly(
                        SpriteShape.BILLOW,
                        Vec3.ZERO,
                        aim.times(22).plus(p.direction().times(5)),
                        0.12,
                        0)
                .moved(aim.times(0.9 * rootS).plus(Vec3.UP.times(riseM)))
                .radius(p.between(1, 1.75) * (0.25 + 0.75 * p.settled(0.09) + 0.42 * rootS))
                .density(7 * p.fade(0.01, 0.25) / (1 + 0.55 * p.ageS()))
                .eroded(0.06 + 0.55 * p.life())
                .spun(0.13 * rootS)
                .churned(1.1 * rootS)
                .coloured(SmokeLayers.SOOT.mix(SmokeLayers.grey(0.13), smoothstep(1, 7, p.ageS())))
                .glowing(glowOf(p), 5, 1.3 * StrictMath.exp(-p.ageS() / coolingS) * smoothstep(3, 1.5, p.ageS()));
    }

    /** Returns smoke that is drawn up after the fireball. */
    private static ParticleSprite stem(Particle p) {
        double rootS = Math.sqrt(p.ageS());
        double late = p.bornS() / 1.6;
        return p.fly(SpriteShape.BILLOW, p.scatter(0.4), Vec3.UP.times(3.5 - 2 * late), 0.8, 1.7 - late)
                .moved(p.scatter(0.3).times(rootS))
                .radius(p.between(0.7, 1.1) * (0.8 + 0.7 * rootS))
                .density((3.5 - 2.3 * late) * p.fade(0.2, 0.2) / (1 + 0.7 * p.ageS()))
                .eroded(0.15 + 0.5 * p.life())
                .spun(0.13 * rootS)
                .churned(rootS)
                .coloured(SmokeLayers.grey(0.08))
                .glowing(glowOf(p), 4, (1 - 0.6 * late) * smoothstep(1.2, 0, p.ageS()));
    }

    /** Returns the pale ring that the blast drives outwards. */
    private static ParticleSprite surge(Particle particle) {
        Particle p = particle.shortened(0.5);
        Vec3 out = p.sideways();
        double rootS = Math.sqrt(p.ageS());
        return p.fly(SpriteShape.WISP, p.direction().times(0.4), out.times(p.between(14, 27)), 0.2, 0.8)
                .moved(out.times(rootS))
                .radius(p.between(0.8, 1.3) * (0.4 + 0.7 * p.settled(0.2) + 0.5 * rootS))
                .density(1.6 * p.fade(0.12, 0) / (1 + p.ageS()))
                .eroded(0.15 + 0.5 * p.life())
                .spun(0.15 * rootS)
                .churned(rootS)
                .coloured(SmokeLayers.grey(0.3));
    }

    /** Returns one puff of the trail of a burning fragment. It stays where the fragment passed, and then drifts. */
    private static ParticleSprite trail(Particle p) {
        RandomStream fragment = p.group(TRAILS);
        Vec3 launchMps = hemisphere(p, fragment, 0.25).times(fragment.between(16, 27));
        double along = (Math.floorDiv(p.number(), TRAILS) + p.random().unit()) / PUFFS_PER_TRAIL;
        double leftS = TRAIL_S * (0.1 + 0.9 * along * (0.4 + 0.6 * along));
        Particle puff = p.delayed(leftS);
        ParticleSprite passing = p.atAge(leftS).fall(SpriteShape.WISP, Vec3.ZERO, launchMps, FRAGMENT_DRAG_S);
        double radiusM = mix(0.45, 0.14, along) * p.between(0.8, 1.2) * (0.3 + 1.7 * Math.sqrt(puff.ageS()));
        return puff.fly(SpriteShape.BILLOW, passing.atM(), p.scatter(0.9), 0.4, 0.6)
                .radius(radiusM)
                .along(passing.velocityMps().times(0.05))
                .density(3.5 * puff.fade(0.02, 0) / (1 + 3 * puff.ageS()))
                .eroded(0.1 + 0.5 * puff.life())
                .churned(puff.ageS())
                .coloured(SmokeLayers.grey(0.1))
                .glowing(glowOf(p), 4, 1.15 * smoothstep(0.3, 0, puff.ageS()));
    }

    private static ParticleSprite debris(Particle p) {
        Vec3 launchMps = hemisphere(p, p.random(), 0.1).times(p.between(7, 22));
        return p.fall(SpriteShape.CHIP, Vec3.ZERO, launchMps, 3)
                .radius(p.mostly(0.05, 0.24))
                .density(12 * p.fade(0.02, 0.85))
                .spun(3 * p.ageS())
                .churned(p.ageS())
                .coloured(SmokeLayers.grey(0.04));
    }

    private static ParticleSprite spark(Particle particle) {
        Particle p = particle.shortened(0.25);
        Vec3 launchMps = hemisphere(p, p.random(), -0.1).times(p.between(8, 34));
        return p.fall(SpriteShape.STREAK, Vec3.ZERO, launchMps, p.between(0.35, 0.9))
                .radius(p.mostly(0.01, 0.03))
                .streaked(0.04 * p.settled(0.03))
                .density(4 * p.fade(0.005, 0.6))
                .glowing(glowOf(p), 9, mix(1.2, 0.65, p.life()));
    }
}
