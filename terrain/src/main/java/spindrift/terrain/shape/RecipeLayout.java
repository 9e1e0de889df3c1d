package spindrift.terrain.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.IslandSpec;

/** The layout of a recipe's plan, randomly rotated, squashed and warped by the seed. */
final class RecipeLayout implements IslandLayout {
    private static final double PLAN_RADIUS_M = 350;

    /** The limit, in radii, on how far a plan's parts extend. */
    private static final double MAX_RADII = 1.18;

    private final IslandPlan plan;
    private final double radiusM;
    private final int noiseSeed;

    /** The plan's axes in the island's frame, each divided by its length in metres. */
    private final Vec2 across;

    private final Vec2 front;

    /** The scale of heights and widths, which grows more slowly than the radius. */
    private final double tallness;

    /** The amplitude and phase of the coast's third, fourth and fifth angular harmonics. */
    private final List<Vec2> harmonics;

    private final List<RockTower> towers = new ArrayList<>();

    RecipeLayout(IslandSpec spec) {
        plan = RecipePlanner.planOf(spec);
        radiusM = spec.radiusM();
        noiseSeed = (int) Hash.of(spec.seed(), "coast");
        RandomStream random = new RandomStream(Hash.of(spec.seed(), "turn"));
        Vec2 facing = random.direction();
        double squash = random.between(0.82, 1);
        front = facing.times(1 / (radiusM * squash));
        across = facing.turnedLeft().times((random.unit() < 0.5 ? 1 : -1) / (radiusM * random.between(0.94, 1.02)));
        tallness = StrictMath.pow(radiusM / PLAN_RADIUS_M, 0.8);
        harmonics = Stream.generate(() -> new Vec2(random.between(0, 0.028), Scalars.TAU * random.unit()))
                .limit(3)
                .toList();
        for (IslandPlan.Pillar pillar : plan.pillars) {
            Vec2 centre = pillar.centre()
                    .times(Math.min(1, MAX_RADII / (pillar.centre().length() + 1e-9)));
            towers.add(RockTower.of(
                    random,
                    inIsland(centre),
                    pillar.radiusM() * tallness,
                    pillar.heightM() * tallness,
                    pillar.taper()));
        }
    }

    private Vec2 onPlan(Vec2 pointM) {
        return new Vec2(pointM.dot(across), pointM.dot(front));
    }

    private Vec2 inIsland(Vec2 point) {
        return across.times(point.x() / across.dot(across)).plus(front.times(point.z() / front.dot(front)));
    }

    @Override
    public double seawardM(Vec2 pointM) {
        Vec2 point = onPlan(pointM);
        double warpM = 0.43 * radiusM;
        Vec2 warped = point.plus(new Vec2(
                        ShapeMath.fractal(noiseSeed, pointM, warpM, 2),
                        ShapeMath.fractal(noiseSeed + 2, pointM, warpM, 2))
                .times(0.055));
        double distance = 10;
        for (IslandPlan.Capsule mass : plan.masses) {
            distance = ShapeMath.smoothMin(distance, mass.distanceTo(warped), 0.11);
        }
        double angle = StrictMath.atan2(point.x(), point.z());
        for (int i = 0; i < harmonics.size(); i++) {
            distance += Math.min(point.length(), 1)
                    * harmonics.get(i).x()
                    * StrictMath.cos((3 + i) * angle + harmonics.get(i).z());
        }
        for (IslandPlan.PlanDisc bay : plan.bays) {
            distance = ShapeMath.smoothMax(distance, bay.radius() - warped.distanceTo(bay.centre()), 0.1);
        }
        for (IslandPlan.Capsule spit : plan.spits) {
            distance = ShapeMath.smoothMin(distance, spit.distanceTo(warped), 0.06);
        }
        double roughM = ShapeMath.fractal(noiseSeed + 5, pointM, 52 * tallness, 3)
                * Scalars.mix(3, 12, cliff(pointM))
                * tallness;
        double seawardM = Math.max(distance, point.length() - MAX_RADII) * radiusM + roughM;
        for (IslandPlan.Fin fin : plan.fins) {
            seawardM = ShapeMath.smoothMin(seawardM, fin.mass().distanceTo(point) * radiusM + 0.2 * roughM, 14);
        }
        return seawardM;
    }

    @Override
    public double cliff(Vec2 pointM) {
        Vec2 point = onPlan(pointM);
        Vec2 wavering =
                point.plus(new Vec2(1, -1).times(0.06 * ShapeMath.noise(noiseSeed + 9, pointM, 0.25 * radiusM)));
        double cliff = 0;
        for (IslandPlan.PlanDisc patch : plan.cliffs) {
            double distance = wavering.distanceTo(patch.centre());
            cliff = Math.max(cliff, Scalars.smoothstep(patch.radius(), patch.radius() - 0.14, distance));
        }
        for (IslandPlan.PlanDisc beach : plan.beaches) {
            cliff *= 1 - beach.weightAt(wavering, 0.65);
        }
        for (IslandPlan.Fin fin : plan.fins) {
            cliff = Math.max(cliff, nearness(fin, point));
        }
        return cliff;
    }

    private static double nearness(IslandPlan.Fin fin, Vec2 point) {
        return Scalars.smoothstep(0.16, 0.05, fin.mass().distanceTo(point));
    }

    @Override
    public double raisedM(Vec2 pointM, double seawardM, double cliff) {
        if (seawardM >= 0) {
            return -0.05 - 0.07 * seawardM;
        }
        Vec2 point = onPlan(pointM);
        double inlandM = -seawardM;
        double hillsM = 0;
        for (IslandPlan.PlanDisc hill : plan.hills) {
            double out = point.distanceTo(hill.centre()) / hill.radius();
            hillsM = ShapeMath.smoothMax(
                    hillsM, hill.heightM() * tallness * Math.max(1.05 - Math.sqrt(out * out + 0.01), 0), 10);
        }
        double ridges = 1 - Math.abs(ShapeMath.fractal(noiseSeed + 11, pointM, 0.42 * radiusM, 3));
        // Hills stand back from a beach, and come right to a cliff.
        double backM = inlandM - Scalars.mix(32 * Math.min(tallness, 1), -8, cliff);
        hillsM = Math.max(
                ShapeMath.smoothMin(hillsM * (0.72 + 0.42 * ridges), Scalars.mix(0.8, 1.2, cliff) * backM, 22), 0);
        double beachM = 3.2 * (1 - StrictMath.exp(-inlandM / 26)) + 4 * Scalars.smoothstep(25, 90, inlandM);
        double plateauM =
                plateauM(point) * cliff * cliff * (1 + 0.3 * ShapeMath.fractal(noiseSeed + 15, pointM, 75, 2));
        for (IslandPlan.Fin fin : plan.fins) {
            double finM = fin.heightM()
                    * tallness
                    * (1
                            + 0.08 * ShapeMath.noise(noiseSeed + 18, pointM, 22)
                            + 0.16 * ShapeMath.noise(noiseSeed + 19, pointM, 70));
            plateauM = Scalars.mix(plateauM, Math.max(plateauM, finM), nearness(fin, point));
        }
        return beachM + plateauM + hillsM * (1 - plateauM / (plateauM + 70 * tallness));
    }

    private double plateauM(Vec2 point) {
        double sum = 0;
        double weights = 1e-6;
        for (IslandPlan.PlanDisc patch : plan.cliffs) {
            double weight = patch.weightAt(point, 0) + 1e-4;
            sum += weight * patch.heightM();
            weights += weight;
        }
        return tallness * sum / weights;
    }

    @Override
    public double lagoon(Vec2 pointM) {
        Vec2 point = onPlan(pointM);
        return plan.lagoons.stream()
                .mapToDouble(lagoon -> lagoon.weightAt(point, 0.7))
                .reduce(0, Math::max);
    }

    @Override
    public List<RockTower> towers() {
        return towers;
    }

    @Override
    public List<SeaArch> arches() {
        return plan.fins.stream()
                .map(fin -> {
                    Vec2 from = inIsland(fin.mass().from());
                    Vec2 run = inIsland(fin.mass().to()).minus(from);
                    double archM = Math.min(0.32 * fin.heightM() * tallness, 0.2 * run.length());
                    return new SeaArch(
                            from.plus(run.times(0.6)), run.turnedLeft().times(1 / run.length()), archM);
                })
                .toList();
    }
}
