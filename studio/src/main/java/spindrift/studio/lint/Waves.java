package spindrift.studio.lint;

import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.Modes;
import spindrift.ocean.surface.Shoal;
import spindrift.ocean.surface.WaterSurface;
import spindrift.world.state.Surroundings;

/** Tells whether an eye is under the drawn sea. It sums every wave only when cheaper answers leave a doubt. */
final class Waves {
    /** In significant heights: six deviations of the surface, which fewer than one crest in ten million reaches. */
    private static final double HIGHEST_CREST = 1.5;

    /** A beach's swash lifts even a calm by less than this. */
    private static final double SWASH_M = 0.2;

    private static final int ROUGH_MODES = 600;

    /** How many deviations of the waves that a rough sum leaves out it may be wrong by. */
    private static final double DEVIATIONS = 6;

    /** In significant heights: what a rough sum may be wrong by for being of a sea that is only like this one. */
    private static final double STALE_ERROR = 0.2;

    private static final double LIKE_SHARE = 0.02;
    private static final double LIKE_DEG = 2;

    /** Choosing a sea's waves costs far more than summing them. */
    private record Chosen(SeaState sea, Modes all, Modes rough, double roughErrorM) {
        static Chosen of(SeaState sea) {
            Modes all = Modes.of(sea);
            double variance = all.all().stream()
                    .skip(ROUGH_MODES)
                    .mapToDouble(mode -> mode.amplitude() * mode.amplitude() / 2)
                    .sum();
            double errorM = DEVIATIONS * Math.sqrt(variance) + STALE_ERROR * sea.significantHeightM();
            return new Chosen(sea, all, all.highest(ROUGH_MODES), errorM);
        }
    }

    private final long seed;
    private @Nullable Chosen chosen;

    Waves(long seed) {
        this.seed = seed;
    }

    /** The eye's height over the water if that is negative, and otherwise nothing. */
    OptionalDouble submergedM(Surroundings here, Function<Vec2, Shoal> seabed) {
        Vec3 eyeM = here.eyeM();
        SeaState sea = here.sea();
        if (eyeM.y() > HIGHEST_CREST * sea.significantHeightM() + SWASH_M) {
            return OptionalDouble.empty();
        }
        double actionS = here.action().seconds();
        Chosen like = chosen != null && alike(chosen.sea(), sea) ? chosen : choose(sea);
        double roughM = new WaterSurface(seed, like.rough(), actionS).heightAt(eyeM.flat(), seabed);
        if (eyeM.y() > roughM + like.roughErrorM()) {
            return OptionalDouble.empty();
        }
        Modes all = (like.sea().equals(sea) ? like : choose(sea)).all();
        double clearanceM = eyeM.y() - new WaterSurface(seed, all, actionS).heightAt(eyeM.flat(), seabed);
        return clearanceM < 0 ? OptionalDouble.of(clearanceM) : OptionalDouble.empty();
    }

    private Chosen choose(SeaState sea) {
        chosen = Chosen.of(sea);
        return chosen;
    }

    private static boolean alike(SeaState one, SeaState other) {
        return alike(one.windSpeedMps(), other.windSpeedMps())
                && alike(one.fetchM(), other.fetchM())
                && alike(one.gain(), other.gain())
                && alike(one.swell().heightM(), other.swell().heightM())
                && one.swell().periodS() == other.swell().periodS()
                && Math.abs(one.swell().fromDeg() - other.swell().fromDeg()) < LIKE_DEG
                && Math.abs(one.windFromDeg() - other.windFromDeg()) < LIKE_DEG;
    }

    private static boolean alike(double one, double other) {
        return Math.abs(one - other) <= LIKE_SHARE * one;
    }
}
