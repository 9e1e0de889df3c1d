package spindrift.actors.lighthouse;

import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;

/** Identifies and builds the model of one lighthouse. Its one control is the lens's clockwise turn in degrees. */
record LighthouseModel(
        double heightM, TowerStyle style, Rgb paint, boolean house, Footing footing, int beams, Rgb lightColour)
        implements ModelId {
    /** How high above the sea the masonry is dark with weed. */
    private static final double TIDE_M = 2.2;

    /** The depths below the terrace of the foundations, of the ground before the door, and of the sea. */
    record Footing(double depthM, double doorstepM, double seaM) {}

    @HashTag("Lighthouse")
    private record HashedLighthouse(
            double heightM, TowerStyle style, Rgb paint, boolean house, Footing footing, int beams, Rgb lightColour) {}

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        TowerShape shape = new TowerShape(heightM);
        Paint trim = new Paint(Finish.ENAMEL, style == TowerStyle.STONE ? Masonry.VERDIGRIS : paint.times(0.6));
        Paint door = new Paint(Finish.TIMBER, paint.times(0.6));
        Tower.build(model.parts(), shape, new TowerTexture(shape, style, paint), door);
        Terrace.build(model.parts(), shape, footing, house);
        Lantern.build(model.parts().at(0, shape.galleryM(), 0).scaled(shape.lanternScale()), trim, beams, lightColour);
        if (house) {
            Paint walls = style == TowerStyle.STONE ? Masonry.ASHLAR : Masonry.LIMEWASH;
            KeepersHouse.build(model.parts().at(shape.houseM()), walls, door, footing.depthM());
        }
        return new ProceduralModel(model.build(TIDE_M - footing.seaM()), LighthouseModel::joints);
    }

    private static List<Joint> joints(List<Double> controls) {
        double turnDeg = controls.isEmpty() ? 0 : controls.get(0);
        return List.of(Joint.IDENTITY, Joint.moving(Vec3.ZERO, Pose.of(Vec3.ZERO, turnDeg, 0, 0)));
    }

    @Override
    public Record canonicalForm() {
        return new HashedLighthouse(heightM, style, paint, house, footing, beams, lightColour);
    }
}
