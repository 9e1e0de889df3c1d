package spindrift.actors.lighthouse;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.light.Dusk;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ModelNodes;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The actor of a lighthouse. Its site is found on first use, since that needs the island's exact heights. */
record LighthouseActor(LighthouseEntity lighthouse, Supplier<LighthouseSite> site, ActorEnvironment environment)
        implements Actor {
    /** A beam's power in street lamps, its range, and the half-angles within which it is full and gone. */
    private static final double BEAM_POWER = 2500;

    private static final double BEAM_RANGE_M = 3000;
    private static final double BEAM_INNER_DEG = 1.2;
    private static final double BEAM_OUTER_DEG = 4;

    /** A factor on the beam in the air, which keeps it translucent in rain. */
    private static final double BEAM_SCATTER = 0.3;

    /** The light that escapes the lens in all directions. */
    private static final double LANTERN_POWER = 3.5;

    private static final double LANTERN_RANGE_M = 90;
    private static final double LANTERN_GLOW = 3;
    private static final double LENS_RADIUS_M = 0.6;

    private static final Rgb DOOR_LAMP = new Rgb(1, 0.56, 0.22).times(0.16);
    private static final double DOOR_LAMP_RANGE_M = 20;
    private static final double DOOR_LAMP_RADIUS_M = 0.12;

    @Override
    public String name() {
        return lighthouse.name();
    }

    @Override
    public Pose poseAt(double sceneS) {
        return site.get().pose();
    }

    @Override
    public DrawList drawListAt(double sceneS) {
        LighthouseEntity.Optic optic = lighthouse.optic();
        Pose pose = poseAt(sceneS);
        double lit = optic.lit().map(level -> level.at(sceneS)).orElseGet(() -> Dusk.lampLevel(environment, sceneS));
        double yawDeg = optic.yawDeg() + 360 * Scalars.fract(sceneS / optic.periodS());
        List<Double> controls = List.of(yawDeg - pose.forward().flat().bearingDeg());
        DrawList model = DrawList.of(new ModelInstance(site.get().model(), pose, 1, 0, controls, 1, lit));
        Rgb lamp = optic.colour().times(lit * optic.power().at(sceneS));
        return model.plus(lit > 0 ? doorLamps(pose, lit) : List.of())
                .plus(lamp.luminance() > 0 ? lantern(pose, lamp, yawDeg) : List.of());
    }

    private List<LocalLight> lantern(Pose pose, Rgb lamp, double yawDeg) {
        LighthouseEntity.Optic optic = lighthouse.optic();
        Vec3 atM = pose.pointToWorld(Vec3.UP.times(lighthouse.heightM()));
        double radiusM = LENS_RADIUS_M * shape().lanternScale();
        LocalLight glow = LocalLight.point(atM, lamp.times(LANTERN_POWER), LANTERN_RANGE_M, radiusM)
                .withGlow(LANTERN_GLOW)
                .withShadows(true);
        LocalLight beam = LocalLight.point(atM, lamp.times(BEAM_POWER), BEAM_RANGE_M, radiusM)
                .withGlow(1)
                .withBeam(BEAM_SCATTER);
        Stream<LocalLight> beams = IntStream.range(0, optic.beams())
                .mapToObj(index -> Vec3.ofBearing(yawDeg + 360.0 * index / optic.beams(), optic.pitchDeg()))
                .map(direction -> beam.withSpot(new LocalLight.Spot(direction, BEAM_INNER_DEG, BEAM_OUTER_DEG)));
        return Stream.concat(Stream.of(glow), beams).toList();
    }

    private List<LocalLight> doorLamps(Pose pose, double lit) {
        List<Vec3> lampsM = site.get().model().house()
                ? List.of(shape().doorLampM(), shape().houseLampM())
                : List.of(shape().doorLampM());
        return lampsM.stream()
                .map(pose::pointToWorld)
                .map(atM -> LocalLight.point(atM, DOOR_LAMP.times(lit), DOOR_LAMP_RANGE_M, DOOR_LAMP_RADIUS_M)
                        .withGlow(1)
                        .withShadows(true))
                .toList();
    }

    @Override
    public Actor drawnIn(FrozenEnvironment drawn) {
        return new LighthouseActor(lighthouse, site, drawn);
    }

    @Override
    public ModelNodes nodes() {
        TowerShape shape = shape();
        return new ModelNodes.FixedNodes(Map.of(
                "Lantern", Vec3.UP.times(shape.lightM()),
                "Gallery", Vec3.UP.times(shape.galleryM()),
                "Door", new Vec3(0, 0, -shape.radiusAt(0)),
                "Chimney", shape.houseM().plus(KeepersHouse.CHIMNEY_M)));
    }

    private TowerShape shape() {
        return new TowerShape(lighthouse.heightM());
    }
}
