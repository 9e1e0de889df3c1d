package spindrift.engine.particle;

import static spindrift.core.math.Scalars.smoothstep;
import static spindrift.engine.particle.ParticleLayer.stream;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.particle.texture.SpriteShape;

/** The layers of smoke and steam. */
final class SmokeLayers {
    static final Rgb SOOT = grey(0.045);

    private static final Plume COAL = new Plume(0.6, 4.5, 0.45, 0.6, 0.55, 3, 1.2);
    private static final Plume THICK = new Plume(0.6, 3, 0.8, 1.5, 0.55, 5.5, 0.9);
    private static final Plume VAPOUR = new Plume(0.2, 9, 0.4, 1.2, 0.7, 4, 0.9);

    static final List<ParticleLayer> FUNNEL =
            List.of(stream(40, 24, p -> COAL.puff(p, p.colour().orElse(grey(0.07)), 0.4))
                    .halved(3));

    static final List<ParticleLayer> SMOKE =
            List.of(stream(32, 16, p -> THICK.puff(p, p.colour().orElse(grey(0.13)), 0.3))
                    .halved(2));

    static final List<ParticleLayer> STEAM =
            List.of(stream(72, 3.5, SmokeLayers::steam).halved(1));

    /**
     * A stream of puffs that spread as they rise.
     *
     * @param mouthM a new puff's radius
     * @param dragS the time constant with which a puff loses its exit speed
     * @param spreadM the radius that a puff gains in its first second, in still air
     * @param density a new puff's optical depth
     * @param thinning the power of its radius by which that falls
     */
    record Plume(
            double mouthM,
            double jetMps,
            double dragS,
            double riseMps,
            double spreadM,
            double density,
            double thinning) {
        /** How much faster a puff spreads for each m/s of wind, which keeps a plume from separating into puffs. */
        private static final double WIND_SPREAD_S = 0.05;

        /** Returns a puff. Thin smoke scatters more light to the eye, so it pales towards a grey as it spreads. */
        ParticleSprite puff(Particle p, Rgb albedo, double paleGrey) {
            double grownM = (spreadM + WIND_SPREAD_S * p.airspeedMps())
                    * (StrictMath.pow(p.ageS() + 0.05, 0.7) - StrictMath.pow(0.05, 0.7));
            double widened = 1 + grownM / mouthM;
            double clumping = Math.max(0.25, 1 + 0.6 * p.gust(0.5) + 0.8 * p.gust(3));
            double thinness = smoothstep(1.5, 9, widened);
            Vec3 launchMps = p.direction().times(jetMps * p.between(0.8, 1.2));
            return p.fly(SpriteShape.BILLOW, p.sideways().times(0.2 * mouthM), launchMps, dragS, riseMps / dragS)
                    .moved(p.eddy(1.1, 0.35).times(1.1).plus(p.scatter(0.33)).times(grownM))
                    .radius(mouthM + grownM * p.between(0.7, 1.45))
                    .density(density * clumping * p.fade(0.04, 0.35) * StrictMath.pow(widened, -thinning))
                    .eroded(0.1 + 0.45 * thinness)
                    .spun(0.11 * StrictMath.log(widened))
                    .churned(0.7 * StrictMath.log(widened) + 0.04 * p.ageS())
                    .coloured((p.colour().isPresent() ? albedo : albedo.mix(grey(paleGrey), thinness))
                            .times(p.between(0.75, 1.05)));
        }
    }

    private SmokeLayers() {}

    static Rgb grey(double albedo) {
        return new Rgb(albedo, 0.99 * albedo, 0.98 * albedo);
    }

    /** Returns a puff of steam, which evaporates from its edges. */
    private static ParticleSprite steam(Particle particle) {
        Particle p = particle.shortened(0.55);
        return VAPOUR.puff(p, p.colour().orElse(new Rgb(0.92, 0.93, 0.95)), 0.92)
                .eroded(0.1 + 0.9 * p.life());
    }
}
