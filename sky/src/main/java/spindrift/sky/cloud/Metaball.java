package spindrift.sky.cloud;

import spindrift.core.math.Vec3;
import spindrift.core.mesh.Volume;

/** A Gaussian metaball, whose value is 1 on the surface of an upright ellipsoid. */
record Metaball(Vec3 centreM, double widthM, double heightM) {
    /** The Gaussian is truncated where it has fallen to exp(-TAIL). */
    private static final double TAIL = 4;

    /** Adds it to a volume. With greater {@code sharpness}, it blends less with its neighbours. */
    void addTo(Volume volume, double sharpness) {
        Vec3 centre = centreM.minus(volume.originM()).times(1 / volume.cellM());
        AxisFalloff x = new AxisFalloff(centre.x(), widthM / volume.cellM(), sharpness, volume.count(0));
        AxisFalloff y = new AxisFalloff(centre.y(), heightM / volume.cellM(), sharpness, volume.count(1));
        AxisFalloff z = new AxisFalloff(centre.z(), widthM / volume.cellM(), sharpness, volume.count(2));
        float peak = (float) StrictMath.exp(sharpness);
        float[] values = volume.values();
        for (int k = 0; k < z.falloff.length; k++) {
            for (int j = 0; j < y.falloff.length; j++) {
                float row = peak * z.falloff[k] * y.falloff[j];
                int start = (z.first + k) * volume.stride(2) + (y.first + j) * volume.stride(1) + x.first;
                for (int i = 0; i < x.falloff.length; i++) {
                    values[start + i] += row * x.falloff[i];
                }
            }
        }
    }

    /** The Gaussian along one axis, in cells. */
    private static final class AxisFalloff {
        private final int first;
        private final float[] falloff;

        AxisFalloff(double centre, double radius, double sharpness, int count) {
            double reach = radius * Math.sqrt(1 + TAIL / sharpness);
            first = Math.max((int) Math.ceil(centre - reach), 0);
            falloff = new float[Math.max(Math.min((int) (centre + reach), count - 1) - first + 1, 0)];
            for (int i = 0; i < falloff.length; i++) {
                double offset = (first + i - centre) / radius;
                falloff[i] = (float) StrictMath.exp(-sharpness * offset * offset);
            }
        }
    }
}
