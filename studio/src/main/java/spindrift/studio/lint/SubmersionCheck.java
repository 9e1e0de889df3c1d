package spindrift.studio.lint;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.core.ground.SeabedSample;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.WaterSurface;
import spindrift.ocean.surface.WaveComponents;
import spindrift.world.state.Surroundings;

/** Tests whether the camera is under the rendered sea. It sums every wave only if cheaper bounds cannot tell. */
final class SubmersionCheck {
    /** The highest crest, in significant heights: six standard deviations, or under one crest in ten million. */
    private static final double HIGHEST_CREST = 1.5;

    /** An upper bound on how far swash raises the water at a beach, even in a calm. */
    private static final double SWASH_M = 0.2;

    private static final int ROUGH_MODES = 600;

    /** The error bound of a partial sum, in standard deviations of the waves that it omits. */
    private static final double DEVIATIONS = 6;

    /** The further error, in significant heights, of reusing the waves of a similar sea state. */
    private static final double STALE_ERROR = 0.2;

    private static final double SIMILAR_FRACTION = 0.02;
    private static final double SIMILAR_DEG = 2;

    /** The wave modes of one sea state. They are cached, since selecting costs far more than summing. */
    private record CachedModes(SeaState sea, WaveComponents all, WaveComponents rough, double roughErrorM) {
        static CachedModes of(SeaState sea) {
            WaveComponents all = WaveComponents.of(sea);
            double variance = all.all().stream()
                    .skip(ROUGH_MODES)
                    .mapToDouble(mode -> mode.amplitude() * mode.amplitude() / 2)
                    .sum();
            double errorM = DEVIATIONS * Math.sqrt(variance) + STALE_ERROR * sea.significantHeightM();
            return new CachedModes(sea, all, all.largest(ROUGH_MODES), errorM);
        }
    }

    private final long seed;
    private @Nullable CachedModes cached;

    SubmersionCheck(long seed) {
        this.seed = seed;
    }

    /** Returns the camera's height above the water, or infinity if a bound shows that it is positive. */
    double clearanceM(Surroundings here, Function<Vec2, SeabedSample> seabed) {
        Vec3 eyeM = here.eyeM();
        SeaState sea = here.sea();
        if (eyeM.y() > HIGHEST_CREST * sea.significantHeightM() + SWASH_M) {
            return Double.POSITIVE_INFINITY;
        }
        double actionS = here.action().seconds();
        CachedModes similar = cached != null && isSimilar(cached.sea(), sea) ? cached : selectModes(sea);
        double roughM = new WaterSurface(seed, similar.rough(), actionS).heightAt(eyeM.flat(), seabed);
        if (eyeM.y() > roughM + similar.roughErrorM()) {
            return Double.POSITIVE_INFINITY;
        }
        WaveComponents all = (similar.sea().equals(sea) ? similar : selectModes(sea)).all();
        return eyeM.y() - new WaterSurface(seed, all, actionS).heightAt(eyeM.flat(), seabed);
    }

    private CachedModes selectModes(SeaState sea) {
        cached = CachedModes.of(sea);
        return cached;
    }

    private static boolean isSimilar(SeaState one, SeaState other) {
        return isSimilar(one.windSpeedMps(), other.windSpeedMps())
                && isSimilar(one.fetchM(), other.fetchM())
                && isSimilar(one.gain(), other.gain())
                && isSimilar(one.swell().heightM(), other.swell().heightM())
                && one.swell().periodS() == other.swell().periodS()
                && Math.abs(one.swell().fromDeg() - other.swell().fromDeg()) < SIMILAR_DEG
                && Math.abs(one.windFromDeg() - other.windFromDeg()) < SIMILAR_DEG;
    }

    private static boolean isSimilar(double one, double other) {
        return Math.abs(one - other) <= SIMILAR_FRACTION * one;
    }
}
