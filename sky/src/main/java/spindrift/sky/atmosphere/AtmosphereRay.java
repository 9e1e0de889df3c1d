package spindrift.sky.atmosphere;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Earth;

/** A straight ray to the atmosphere's top or the sea, given by its origin's height and the sine of its elevation. */
record AtmosphereRay(double heightM, double sine) {
    static final double TOP_M = 100_000;

    /** One integration step, with the distance and height of its midpoint. */
    record RayStep(double distanceM, double lengthM, double heightM) {}

    /** Divides the ray into steps that lengthen with distance, since the nearest air matters most. */
    List<RayStep> steps(int count) {
        double radius = Earth.RADIUS_M + heightM;
        double total = lengthM();
        List<RayStep> steps = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            double distance = total * (i * i + i + 0.5) / (count * count);
            double height = Math.sqrt(radius * radius + distance * (distance + 2 * radius * sine)) - Earth.RADIUS_M;
            steps.add(new RayStep(distance, total * (2 * i + 1) / (count * count), Math.max(height, 0)));
        }
        return steps;
    }

    /** Returns the sine of the sun's elevation at a step, from that at the origin and the sun's cosine with the ray. */
    double sunSineAt(RayStep step, double sunSine, double sunCosine) {
        return ((Earth.RADIUS_M + heightM) * sunSine + step.distanceM * sunCosine) / (Earth.RADIUS_M + step.heightM);
    }

    double lengthM() {
        double along = (Earth.RADIUS_M + heightM) * sine;
        if (sine < Earth.horizonSine(heightM)) {
            return -along - Math.sqrt(Math.max(along * along - heightM * (heightM + 2 * Earth.RADIUS_M), 0));
        }
        return -along + Math.sqrt(along * along + (TOP_M - heightM) * (TOP_M + heightM + 2 * Earth.RADIUS_M));
    }
}
