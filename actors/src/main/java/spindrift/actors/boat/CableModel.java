package spindrift.actors.boat;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * A length of chain that hangs in a catenary from the model's origin towards its bow. Its controls are the catenary's
 * parameter, and the distance along it from its lowest point to the origin, which is negative.
 */
public enum CableModel implements ModelId {
    ANCHOR_CABLE;

    private static final int LINKS = 64;
    private static final double PITCH_M = 0.15;

    public static final double LENGTH_M = LINKS * PITCH_M;

    /** Returns the point of a catenary at a distance along it from its lowest point, with that point ahead. */
    public static Vec3 pointM(double parameterM, double alongM) {
        double heightM = Math.sqrt(parameterM * parameterM + alongM * alongM);
        double aheadM = Math.signum(alongM) * parameterM * StrictMath.log((Math.abs(alongM) + heightM) / parameterM);
        return new Vec3(0, heightM, -aheadM);
    }

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        List<Vec3> link = Shapes.ring(0.055, 8).stream()
                .map(point -> new Vec3(point.x(), 0, 1.8 * point.y()))
                .toList();
        for (int index = 0; index < LINKS; index++) {
            model.parts()
                    .onJoint(index)
                    .at(Pose.of(restM(index), 0, 0, 90 * index + 30))
                    .in(Paint.IRON.times(1.6))
                    .tube(link, 0.024);
        }
        return new ProceduralModel(model.build(-1), CableModel::joints);
    }

    @Override
    public boolean hasShadowTile() {
        return false;
    }

    private static Vec3 restM(int link) {
        return new Vec3(0, 0, -PITCH_M * link);
    }

    private static List<Joint> joints(List<Double> controls) {
        double parameterM = controls.isEmpty() ? LENGTH_M : controls.get(0);
        double firstM = controls.isEmpty() ? -LENGTH_M : controls.get(1);
        Vec3 originM = pointM(parameterM, firstM);
        return IntStream.range(0, LINKS)
                .mapToObj(link -> {
                    double alongM = firstM + PITCH_M * link;
                    double pitchDeg = Math.toDegrees(StrictMath.atan2(alongM, parameterM));
                    return Joint.moving(
                            restM(link), Pose.of(pointM(parameterM, alongM).minus(originM), 0, pitchDeg, 0));
                })
                .toList();
    }
}
