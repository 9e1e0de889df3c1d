package spindrift.world.wildlife;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.RandomStream;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.HeldSetting;
import spindrift.world.cast.Setting;
import spindrift.world.film.StagedWildlife;

/** The actor of a flock of gulls. They roost on the highest land in their range, or on the sea if there is none. */
final class Flock implements Actor {
    private static final int PROBES = 600;
    private static final double PERCH_SPACING_M = 0.9;

    private final String name;
    private final Setting setting;
    private final List<Gull> gulls;
    private final Supplier<Vec3> focusM;

    Flock(StagedWildlife.Gulls staged, Setting setting) {
        name = staged.name();
        this.setting = setting;
        gulls = new ArrayList<>();
        RandomStream random = Wildlife.randomFor(name, setting);
        Vec2 middleM = summit(setting, setting.locationM().plus(staged.atM()), staged.seekM());
        Vec2 roostM = summit(setting, middleM, staged.radiusM());
        boolean ashore = setting.groundM(roostM) > Gull.DRY_M;
        double sense = random.unit() < 0.5 ? -1 : 1;
        for (int index = 0; index < staged.count(); index++) {
            Vec2 scatterM =
                    Sunflower.seed(index).plus(random.direction().times(0.5)).times(PERCH_SPACING_M);
            double radiusM = staged.radiusM() * random.between(0.5, 1);
            Vec2 perchM = ashore
                    ? roostM.plus(scatterM)
                    : middleM.plus(random.direction().times(radiusM));
            Vec2 inwardM = middleM.minus(perchM).plus(random.direction().times(0.3 * radiusM));
            gulls.add(new Gull(
                    staged,
                    setting,
                    perchM,
                    Vec2.ofBearing(inwardM.bearingDeg()).times(radiusM),
                    sense,
                    random));
        }
        double heightM = gulls.stream().mapToDouble(Gull::cruiseM).average().orElseThrow();
        // The cooked ground takes seconds to compute, so it is read lazily.
        focusM = () -> {
            double perchM = ashore && staged.roosting() > 0 ? Math.max(setting.trueGroundM(roostM), 0) : 0;
            return middleM.atHeight(Scalars.mix(heightM, perchM, staged.roosting()));
        };
    }

    private Flock(Flock other, Setting drawn) {
        name = other.name;
        setting = drawn;
        gulls = other.gulls;
        focusM = other.focusM;
    }

    @Override
    public Actor drawnIn(HeldSetting drawn) {
        return new Flock(this, drawn);
    }

    /** Returns the highest land within a distance, or the point itself if there is none. */
    private static Vec2 summit(Setting setting, Vec2 aboutM, double withinM) {
        if (withinM == 0) {
            return aboutM;
        }
        Vec2 highestM = Sunflower.over(aboutM, withinM, PROBES)
                .max(Comparator.comparingDouble(setting::groundM))
                .orElseThrow();
        return setting.groundM(highestM) > Gull.DRY_M ? highestM : aboutM;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pose poseAt(double sceneS) {
        return Pose.of(focusM.get(), 0, 0, 0);
    }

    @Override
    public Cast castAt(double sceneS) {
        return new Cast(
                gulls.stream().map(gull -> gull.figureAt(setting, sceneS)).toList(), List.of(), List.of());
    }
}
