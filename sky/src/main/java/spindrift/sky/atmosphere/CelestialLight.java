package spindrift.sky.atmosphere;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;

/** The sun or the moon as a light: the unit vector towards it, and its exposed irradiance above the atmosphere. */
public record CelestialLight(Vec3 direction, Rgb irradiance, double angularRadius) {
    /** Returns its irradiance at a height under a clear sky. */
    public Rgb lightAt(Atmosphere air, double heightM) {
        return air.lightAt(heightM, direction.y(), angularRadius).times(irradiance);
    }

    /** Returns the light that it sends down through a closed cloud deck. */
    Rgb throughCloud(Atmosphere air, double heightM) {
        return lightAt(air, heightM)
                .times(0.035 * Math.sqrt(Math.max(direction.y(), 0) + 0.01))
                .plus(air.scatteredAt(heightM, direction.y()).times(irradiance).times(1.1));
    }
}
