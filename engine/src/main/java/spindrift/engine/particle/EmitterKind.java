package spindrift.engine.particle;

import java.util.List;

/** The kinds of emitter. Each is a list of layers, written for a size of 1. */
public enum EmitterKind {
    /** A steamer's coal smoke, which trails far and thins to a haze. */
    FUNNEL_SMOKE(SmokeLayers.FUNNEL, 1.0 / 4),
    SMOKE(SmokeLayers.SMOKE, 1.0 / 8),
    STEAM(SmokeLayers.STEAM, 1.0 / 8),
    FIRE(FireLayers.FIRE, 1.0 / 8),
    SPARKS(FireLayers.SPARKS, 1.0 / 16),
    MUZZLE_FLASH(BlastLayers.MUZZLE_FLASH, 1.0 / 64),
    EXPLOSION(BlastLayers.EXPLOSION, 1.0 / 16),
    /** The splash of something that falls in. The source's strength scales its speeds. */
    SPLASH(SplashLayers.SPLASH, 1.0 / 4),
    /** The water that a body lifts as it comes out, along the source's direction. */
    BREACH(SplashLayers.BREACH, 1.0 / 4),
    /** The spray around a body that moves through the surface, along the source's direction. */
    WASH(SplashLayers.WASH, 1.0 / 8),
    /** The water that pours off a wet body. */
    RUNOFF(SplashLayers.RUNOFF, 1.0 / 8),
    /** The flash of a ship's gun, with enough powder smoke to build a bank. */
    GUNFIRE(GunLayers.GUNFIRE, 1.0 / 16),
    /** The flames of a fire on deck, without their smoke. */
    FLAMES(FireLayers.FLAMES, 1.0 / 8),
    /** The black smoke of such a fire. */
    SOOT_COLUMN(FireLayers.SOOT_COLUMN, 1.0 / 4),
    /** The faint trail of a ball, whose direction is that of its flight. */
    BALL_TRAIL(GunLayers.TRAIL, 1.0 / 32),
    /** The dust and chips where a ball strikes wood or land. */
    IMPACT_DUST(GunLayers.DUST, 1.0 / 4),
    /** The tall, narrow plume of a ball that strikes the sea. */
    PLUME(PlumeLayers.PLUME, 1.0 / 2),
    /** The splash of a splinter, in a few sprites. */
    SMALL_SPLASH(PlumeLayers.SMALL_SPLASH, 1.0 / 2),
    /** The low white water over air that escapes from below. */
    BOIL(PlumeLayers.BOIL, 1.0 / 4);

    @SuppressWarnings("ImmutableEnumChecker") // The lists and their layers are immutable.
    private final List<ParticleLayer> layers;

    private final double trackStepS;
    private final double lifeS;
    private final double emitsForS;

    EmitterKind(List<ParticleLayer> layers, double trackStepS) {
        this.layers = layers;
        this.trackStepS = trackStepS;
        lifeS = layers.stream().mapToDouble(ParticleLayer::lifeS).max().orElseThrow();
        emitsForS = layers.stream().mapToDouble(ParticleLayer::endS).max().orElseThrow();
    }

    /** Returns whether it emits once, as an explosion does, and not as a stream. */
    public boolean isBurst() {
        return Double.isFinite(emitsForS);
    }

    /** Returns how long after a burst's start, or a stream's end, its last particle may live. */
    public double spanS(double size) {
        return (isBurst() ? emitsForS + lifeS : lifeS) * Math.sqrt(size);
    }

    List<ParticleLayer> layers() {
        return layers;
    }

    /** Returns the interval at which its source is sampled. */
    double trackStepS() {
        return trackStepS;
    }

    double lifeS() {
        return lifeS;
    }

    double emitsForS() {
        return emitsForS;
    }
}
