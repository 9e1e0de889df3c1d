package spindrift.sky.atmosphere;

import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The lights that give land its form between sunset and sunrise, besides the key light. Both colours are exposed
 * radiances on a white surface that faces the light.
 *
 * @param direction the unit vector towards the fill light, which is the afterglow
 * @param radiance the fill light
 * @param side the side lights, which have the key light's colour
 */
public record NightFill(Vec3 direction, Rgb radiance, Rgb side) {
    private static final Rgb AFTERGLOW = new Rgb(0.29, 0.16, 0.21);
    private static final Rgb LASTING_GLOW = new Rgb(0.065, 0.052, 0.1);

    /** The slope at which the fill light falls. */
    private static final double SLOPE = 0.2;

    private static final double OVERCAST_LOSS = 0.2;

    public static NightFill of(SkyLighting sky) {
        Vec3 sun = sky.sun().direction();
        double night = Scalars.smoothstep(-0.1, -0.3, sun.y());
        double gain = sky.darkness() * (1 - OVERCAST_LOSS * sky.overcast());
        return new NightFill(
                sun.flat().atHeight(SLOPE).normalized(),
                AFTERGLOW.mix(LASTING_GLOW, night).times(gain),
                sky.nightKey().irradiance().times(gain / Math.PI));
    }
}
