package spindrift.actors.lighthouse;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A lighthouse fitted to its ground: its world pose, and a model whose foundations reach the ground. */
record LighthouseSite(Pose pose, LighthouseModel model) {
    /** The least height of the terrace above the sea, for a tower on the shore and for one in the water. */
    private static final double SHORE_FLOOR_M = 2;

    private static final double SEA_FLOOR_M = 6;

    /** The height of the terrace above the highest ground under the tower. */
    private static final double STEP_UP_M = 0.45;

    /** Foundations go this far below the lowest ground that is sampled, since the drawn rock is rougher. */
    private static final double FOOTING_M = 3;

    /** A house is left out where its floor would be further than this above the ground, or at all below it. */
    private static final double MAX_HOUSE_DROP_M = 4;

    private static final int BEARINGS = 16;

    static LighthouseSite of(LighthouseEntity lighthouse, ActorEnvironment environment) {
        TowerShape shape = new TowerShape(lighthouse.heightM());
        Vec2 centreM = environment.locationM().plus(lighthouse.atM());
        ToDoubleFunction<Vec2> groundM = atM -> environment.terrain().heightM(atM, TerrainQuery.Detail.ADAPTIVE);
        double highestM = Math.max(
                groundM.applyAsDouble(centreM),
                around(centreM, shape.radiusAt(0), groundM).getMax());
        boolean inSea = highestM < 0;
        double floorM = Math.max(highestM + STEP_UP_M, inSea ? SEA_FLOOR_M : SHORE_FLOOR_M);

        DoubleFunction<Pose> facing = headingDeg -> Pose.of(centreM.atHeight(floorM), headingDeg, 0, 0);
        ToDoubleFunction<Pose> misfitM = choice -> {
            DoubleSummaryStatistics underM = underHouse(choice, shape, groundM);
            return Math.max(floorM - underM.getMin(), MAX_HOUSE_DROP_M * (1 + underM.getMax() - floorM));
        };
        ToDoubleFunction<Pose> doorstepM = choice -> floorM
                - groundM.applyAsDouble(choice.pointToWorld(new Vec3(0, 0, -shape.terraceRadiusM() - 1.5))
                        .flat());
        List<Pose> choices = lighthouse
                .headingDeg()
                .map(DoubleStream::of)
                .orElseGet(() -> bearingsDeg().map(turnDeg -> 180 + turnDeg))
                .mapToObj(facing)
                .toList();
        Pose forHouse = Collections.min(choices, Comparator.comparingDouble(misfitM));
        boolean house = lighthouse.house().orElse(!inSea && misfitM.applyAsDouble(forHouse) < MAX_HOUSE_DROP_M);
        Pose pose = house
                ? forHouse
                : Collections.min(
                        choices,
                        Comparator.comparingDouble(choice -> Math.abs(doorstepM.applyAsDouble(choice) - STEP_UP_M)));

        double lowestM = Math.min(
                around(centreM, shape.terraceRadiusM() + 1, groundM).getMin(),
                house ? underHouse(pose, shape, groundM).getMin() : floorM);
        LighthouseModel.Footing footing = new LighthouseModel.Footing(
                Math.ceil(floorM - lowestM + FOOTING_M), Math.ceil(doorstepM.applyAsDouble(pose)), Math.rint(floorM));
        return new LighthouseSite(
                pose,
                new LighthouseModel(
                        lighthouse.heightM(),
                        lighthouse.style(),
                        lighthouse.paint(),
                        house,
                        footing,
                        lighthouse.optic().beams(),
                        lighthouse.optic().colour()));
    }

    private static DoubleStream bearingsDeg() {
        return IntStream.range(0, BEARINGS).mapToDouble(index -> 360.0 * index / BEARINGS);
    }

    private static DoubleSummaryStatistics around(Vec2 centreM, double radiusM, ToDoubleFunction<Vec2> groundM) {
        return bearingsDeg()
                .mapToObj(bearingDeg -> centreM.plus(Vec2.ofBearing(bearingDeg).times(radiusM)))
                .mapToDouble(groundM)
                .summaryStatistics();
    }

    private static DoubleSummaryStatistics underHouse(Pose pose, TowerShape shape, ToDoubleFunction<Vec2> groundM) {
        Vec2 halfM = TowerShape.HOUSE_HALF_M;
        return Stream.of(-1, 0, 1)
                .flatMap(x -> Stream.of(-1, 0, 1).map(z -> new Vec3(x * halfM.x(), 0, z * halfM.z())))
                .map(offsetM -> pose.pointToWorld(shape.houseM().plus(offsetM)).flat())
                .mapToDouble(groundM)
                .summaryStatistics();
    }
}
