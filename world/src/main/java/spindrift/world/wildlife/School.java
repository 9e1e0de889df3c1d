package spindrift.world.wildlife;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.noise.RandomStream;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.HeldSetting;
import spindrift.world.cast.Setting;
import spindrift.world.film.StagedWildlife;
import spindrift.world.model.Figure;
import spindrift.world.model.ModelId;

/** The actor of a school of fish, which swim round one winding loop and change speed together. */
final class School implements Actor {
    /** The fraction by which the speed rises and falls. */
    private static final double SURGE = 0.6;

    private static final double SURGE_S = 7;

    /** Fish advance about this many lengths with each beat, at any speed (Bainbridge, 1958). */
    private static final double STRIDE_LENGTHS = 0.7;

    /** A fish's position in the school: behind in metres, and from -1 to 1 across and down. */
    private record Place(double behindM, double across, double down, double size, double mood) {}

    private final StagedWildlife.Fish staged;
    private final Setting setting;
    private final SchoolHome home;
    private final double mood;
    private final List<Place> places = new ArrayList<>();

    School(StagedWildlife.Fish staged, Setting setting) {
        this.staged = staged;
        this.setting = setting;
        RandomStream random = Wildlife.randomFor(staged.name(), setting);
        home = new SchoolHome(staged, setting);
        mood = random.between(0, 1000);
        double reachM = 1.6 * staged.lengthM() * StrictMath.cbrt(staged.count());
        for (int index = 0; index < staged.count(); index++) {
            Vec2 spot = Sunflower.seed(index)
                    .plus(random.direction().times(0.6))
                    .times(1 / (StrictMath.sqrt(staged.count()) + 0.6));
            places.add(new Place(
                    reachM * spot.z(),
                    spot.x(),
                    random.between(-1, 1) * (1 - 0.6 * spot.length()),
                    random.between(0.8, 1.15),
                    random.between(0, 1000)));
        }
    }

    private School(School other, Setting drawn) {
        staged = other.staged;
        setting = drawn;
        home = other.home;
        mood = other.mood;
        places.addAll(other.places);
    }

    @Override
    public Actor drawnIn(HeldSetting drawn) {
        return new School(this, drawn);
    }

    @Override
    public String name() {
        return staged.name();
    }

    @Override
    public Pose poseAt(double sceneS) {
        return figureAt(new Place(0, 0, 0, 1, 0), sceneS).pose();
    }

    @Override
    public Cast castAt(double sceneS) {
        return new Cast(places.stream().map(place -> figureAt(place, sceneS)).toList(), List.of(), List.of());
    }

    private Figure figureAt(Place place, double sceneS) {
        double lengthM = staged.lengthM() * place.size();
        // A burst of speed begins at the front and runs back through the school.
        double surge = Scalars.TAU * (sceneS - 0.15 * place.behindM()) / SURGE_S + mood;
        double jostle = 0.7 * sceneS + place.mood();
        double swumM = staged.speedMps()
                * (sceneS + SURGE * SURGE_S / Scalars.TAU * StrictMath.sin(surge) + 0.15 * StrictMath.sin(jostle));
        double pace = 1 + SURGE * StrictMath.cos(surge) + 0.15 * 0.7 * StrictMath.cos(jostle);
        Vec2 atM = loopAt(place, swumM);
        double headingDeg = loopAt(place, swumM + lengthM / 2)
                .minus(loopAt(place, swumM - lengthM / 2))
                .bearingDeg();
        double topM = setting.waterM(atM, sceneS) - lengthM / 2;
        double bottomM = Math.max(setting.groundM(atM) + lengthM / 2, -2 * staged.depthM() + Math.min(topM, 0));
        double down = 0.5 + 0.3 * place.down() + 0.05 * StrictMath.sin(0.4 * jostle);
        double heightM =
                Math.max(Scalars.mix(topM, bottomM, down), Math.min(setting.keelGroundM(atM) + lengthM / 2, topM));
        Pose pose = Pose.of(atM.atHeight(heightM), headingDeg, 0, 14 * StrictMath.sin(1.3 * jostle));
        double lengthsPerS = pace * staged.speedMps() / lengthM;
        List<Double> controls = List.of(
                Scalars.fract(swumM / (STRIDE_LENGTHS * lengthM) + place.mood()), lengthsPerS / (lengthsPerS + 2));
        return new Figure(ModelId.of(ModelId.Kind.FISH), pose, lengthM, 0, controls, 1, 1);
    }

    /** Returns a point of the loop, which is always within the school's radius of its centre. */
    private Vec2 loopAt(Place place, double swumM) {
        double meanM = 0.65 * staged.radiusM();
        double angle = (swumM - place.behindM()) / meanM + mood;
        double widthM = Math.min(0.2 * staged.radiusM(), 0.7 * staged.lengthM() * StrictMath.cbrt(staged.count()));
        double outM = meanM * (1 + 0.2 * StrictMath.sin(2.3 * angle))
                + widthM * (place.across() + 0.08 * StrictMath.sin(5 * angle + place.mood()));
        return home.middleM().plus(Vec2.ofBearing(StrictMath.toDegrees(angle)).times(outM));
    }
}
