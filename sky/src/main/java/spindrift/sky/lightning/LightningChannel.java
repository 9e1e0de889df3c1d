package spindrift.sky.lightning;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;

/** The forked path of a bolt from its cloud to the ground, in world positions. */
public record LightningChannel(Vec3 topM, Vec3 groundPointM, List<Segment> segments) {
    private static final double STEP_M = 7;
    private static final int MAX_FORK_DEPTH = 3;

    /** A straight piece, with a brightness of 1 in the main stroke. */
    public record Segment(Vec3 fromM, Vec3 toM, double brightness) {}

    public static LightningChannel of(Bolt bolt) {
        Vec2 target = bolt.groundPointM();
        Vec3 top = bolt.topM();
        RandomStream random = new RandomStream(bolt.seed());
        List<Vec3> stroke = stroke(random, top, target.atHeight(0));
        List<Segment> segments = new ArrayList<>();
        for (int i = 1; i < stroke.size(); i++) {
            segments.add(new Segment(stroke.get(i - 1), stroke.get(i), 1));
            if (stroke.get(i).y() > 0.25 * top.y() && random.unit() < 11.0 / stroke.size()) {
                fork(random, stroke.get(i), 0.62 * top.y(), 0.11, 1, segments);
            }
        }
        return new LightningChannel(top, target.atHeight(0), List.copyOf(segments));
    }

    /** Returns the main stroke: a random walk fixed at both ends, which slants when high and descends steeply. */
    private static List<Vec3> stroke(RandomStream random, Vec3 top, Vec3 foot) {
        int steps = (int) (top.distanceTo(foot) / STEP_M);
        List<Vec3> wander = walk(random, Vec3.ZERO, Vec3.ZERO, steps);
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            double left = 1 - (double) i / steps;
            Vec2 aside = top.flat().minus(foot.flat()).times(left * Math.sqrt(left));
            Vec3 guide = foot.plus(aside.atHeight(top.y() * left * (1.3 - 0.3 * left)));
            points.add(guide.plus(wander.get(i)).minus(wander.get(steps).times(1 - left)));
        }
        return points;
    }

    private static void fork(
            RandomStream random, Vec3 start, double longestM, double brightness, int depth, List<Segment> segments) {
        double lengthM = longestM * random.between(0.25, 1);
        Vec3 heading = random.direction().times(random.between(0.6, 1)).atHeight(-0.55);
        List<Vec3> points = walk(random, start, heading, (int) (lengthM / STEP_M));
        for (int i = 1; i < points.size() && points.get(i).y() > 0.06 * start.y(); i++) {
            double here = brightness * (1 - 0.88 * i / points.size());
            segments.add(new Segment(points.get(i - 1), points.get(i), here));
            if (depth < MAX_FORK_DEPTH && random.unit() < 0.045) {
                fork(random, points.get(i), 0.55 * lengthM, 0.55 * here, depth + 1, segments);
            }
        }
    }

    /** Returns a random walk along a heading, with a persistent swerve and an independent kink at each step. */
    private static List<Vec3> walk(RandomStream random, Vec3 start, Vec3 heading, int steps) {
        List<Vec3> points = new ArrayList<>(List.of(start));
        Vec3 swerve = Vec3.ZERO;
        for (int i = 0; i < steps; i++) {
            swerve = swerve.times(0.8)
                    .plus(new Vec3(random.gaussian(), 0.4 * random.gaussian(), random.gaussian()).times(0.3));
            Vec3 kink = new Vec3(random.gaussian(), 0.6 * random.gaussian(), random.gaussian()).times(0.42);
            points.add(points.get(i).plus(heading.plus(swerve).plus(kink).times(STEP_M)));
        }
        return points;
    }
}
