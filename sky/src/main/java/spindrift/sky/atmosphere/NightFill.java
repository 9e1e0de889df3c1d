package spindrift.sky.atmosphere;

import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The fill light between sunset and sunrise, which casts no shadows. It comes from the afterglow in twilight, and later
 * from beside and behind the key light, so that land has form from every side.
 *
 * @param direction the unit vector towards it
 * @param radiance its exposed radiance on a white surface that faces it
 */
public record NightFill(Vec3 direction, Rgb radiance) {
    private static final Rgb AFTERGLOW = new Rgb(0.56, 0.32, 0.24);
    private static final Rgb NIGHT = new Rgb(0.1, 0.19, 0.42);

    /** The light's bearing from the key light's at night, and the slope at which it falls. */
    private static final double FROM_KEY_DEG = 125;

    private static final double SLOPE = 0.3;
    private static final double OVERCAST_LOSS = 0.4;

    public static NightFill of(SkyLighting sky) {
        Vec3 sun = sky.sun().direction();
        double night = Scalars.smoothstep(-0.1, -0.26, sun.y());
        Vec2 opposite = Vec2.ofBearing(sky.nightKey().direction().flat().bearingDeg() + FROM_KEY_DEG);
        Vec3 direction = sun.flat().atHeight(SLOPE).mix(opposite.atHeight(SLOPE), night);
        double gain = sky.darkness() * (1 - OVERCAST_LOSS * sky.overcast());
        return new NightFill(direction.normalized(), AFTERGLOW.mix(NIGHT, night).times(gain));
    }
}
