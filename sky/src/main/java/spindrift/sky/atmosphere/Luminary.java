package spindrift.sky.atmosphere;

import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec3;

/**
 * The sun or the moon, as a light source.
 *
 * @param direction the unit vector towards it
 * @param source its exposed irradiance above the atmosphere
 */
public record Luminary(Vec3 direction, Rgb source, double angularRadius) {
    /** Returns its irradiance at a height under a clear sky. */
    public Rgb lightAt(Atmosphere air, double heightM) {
        return air.lightAt(heightM, direction.y(), angularRadius).times(source);
    }

    Luminary times(Rgb gain) {
        return new Luminary(direction, source.times(gain), angularRadius);
    }

    /** Returns the light that it sends down through a closed cloud deck. */
    Rgb throughCloud(Atmosphere air, double heightM) {
        return lightAt(air, heightM)
                .times(0.035 * Math.sqrt(Math.max(direction.y(), 0) + 0.01))
                .plus(air.scatteredAt(heightM, direction.y()).times(source).times(1.1));
    }
}
