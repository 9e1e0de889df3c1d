package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * Where two bodies touch during a tick.
 *
 * @param normal the direction from the first into the second
 * @param levers the points of contact. There are none for bodies that lie deep in one another, which only part
 * @param partingM how far they must be moved apart at the end of the tick
 */
record HullContact(SweptBody first, SweptBody second, Vec2 normal, List<Levers> levers, double partingM) {
    /** The longest step between tests of a pair, as a fraction of the narrower body's width. */
    private static final double STEP_WIDTHS = 0.1;

    private static final int MOST_STEPS = 256;

    /** The overlap, as a fraction of the narrower body's width, beyond which they were placed in one another. */
    private static final double DEEP_WIDTHS = 0.5;

    /** The speed at which an old overlap is undone, for a width of 1 m. It grows with the root of the wider one's. */
    private static final double PARTING_MPS = 0.4;

    /** One point of contact, relative to each body's origin. */
    record Levers(Vec2 firstM, Vec2 secondM) {}

    /** Finds the first contact in the tick, in steps that are too short for one body to pass through the other. */
    static Optional<HullContact> between(SweptBody first, SweptBody second) {
        double narrowM = Math.min(first.shape().widthM(), second.shape().widthM());
        double travelM = first.stepM().distanceTo(second.stepM())
                + Math.abs(first.turnRadians()) * first.shape().radiusM()
                + Math.abs(second.turnRadians()) * second.shape().radiusM();
        int steps = (int) Scalars.clamp(Math.ceil(travelM / (STEP_WIDTHS * narrowM)), 1, MOST_STEPS);
        for (int step = 1; step <= steps; step++) {
            double share = (double) step / steps;
            Optional<ConvexOutline.Overlap> overlap = first.outline(share).overlap(second.outline(share));
            if (overlap.isPresent()) {
                return Optional.of(of(first, second, overlap.get(), share));
            }
        }
        return Optional.empty();
    }

    private static HullContact of(SweptBody first, SweptBody second, ConvexOutline.Overlap overlap, double share) {
        double narrowM = Math.min(first.shape().widthM(), second.shape().widthM());
        double wideM = Math.max(first.shape().widthM(), second.shape().widthM());
        double gentleM = PARTING_MPS * Math.sqrt(wideM) * ShipActor.TICK_S;
        double earlierM = first.outline(0)
                .overlap(second.outline(0))
                .map(ConvexOutline.Overlap::depthM)
                .orElse(0.0);
        if (earlierM > DEEP_WIDTHS * narrowM) {
            return new HullContact(first, second, overlap.normal(), List.of(), gentleM);
        }
        List<Levers> levers = overlap.pointsM().stream()
                .map(pointM -> new Levers(pointM.minus(first.atM(share)), pointM.minus(second.atM(share))))
                .toList();
        Vec2 closingM = stepOf(first, levers.get(0).firstM).minus(stepOf(second, levers.get(0).secondM));
        double depthM = overlap.depthM() + (1 - share) * closingM.dot(overlap.normal());
        return new HullContact(first, second, overlap.normal(), levers, depthM - Math.max(earlierM - gentleM, 0));
    }

    private static Vec2 stepOf(SweptBody body, Vec2 leverM) {
        return body.stepM().plus(Bearings.starboardOf(leverM).times(body.turnRadians()));
    }
}
