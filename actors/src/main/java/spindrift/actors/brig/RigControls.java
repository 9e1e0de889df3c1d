package spindrift.actors.brig;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * What poses a brig's rig. Directions are in the ship's frame, and lengths and ages are those of the standard size.
 *
 * @param windMps the apparent wind
 * @param timeS the clock of the cloth's waves
 * @param up the world's vertical
 * @param seaM the height of the sea above the ship's origin
 * @param rudder the helm, from -1 for hard to port to 1 for hard to starboard
 * @param breaks the breaks in her masts
 */
record RigControls(
        double set,
        double braceDeg,
        double fill,
        Vec2 windMps,
        double timeS,
        Vec3 up,
        double seaM,
        double rudder,
        List<BreakControls> breaks) {
    static final RigControls AT_REST = new RigControls(0, 0, 0, Vec2.ZERO, 0, Vec3.UP, 0, 0, List.of());

    private static final int FIXED_COUNT = 11;
    private static final int PER_BREAK = 5;

    /** A break in a mast. {@link MastFall.FallInstant} describes its last three values. */
    record BreakControls(Mast mast, double heightM, double ageS, double towardsDeg, double speedMps) {}

    /** Reads the controls of a model instance. */
    static RigControls of(List<Double> numbers) {
        if (numbers.isEmpty()) {
            return AT_REST;
        }
        List<BreakControls> breaks = Lists.partition(numbers.subList(FIXED_COUNT, numbers.size()), PER_BREAK).stream()
                .map(own -> new BreakControls(
                        Mast.numbered(own.get(0).intValue()), own.get(1), own.get(2), own.get(3), own.get(4)))
                .toList();
        return new RigControls(
                numbers.get(0),
                numbers.get(1),
                numbers.get(2),
                new Vec2(numbers.get(3), numbers.get(4)),
                numbers.get(5),
                new Vec3(numbers.get(6), numbers.get(7), numbers.get(8)),
                numbers.get(9),
                numbers.get(10),
                breaks);
    }

    List<Double> numbers() {
        List<Double> numbers = new ArrayList<>(
                List.of(set, braceDeg, fill, windMps.x(), windMps.z(), timeS, up.x(), up.y(), up.z(), seaM, rudder));
        for (BreakControls broken : breaks) {
            numbers.addAll(List.of(
                    (double) broken.mast.number, broken.heightM, broken.ageS, broken.towardsDeg, broken.speedMps));
        }
        return numbers;
    }
}
