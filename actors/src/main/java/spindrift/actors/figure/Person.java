package spindrift.actors.figure;

import java.util.List;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/**
 * The look of one person.
 *
 * @param size their height, as a multiple of {@link FigureBone#STATURE_M}
 */
public record Person(FigureModel model, double size, long seed) {
    /** Returns the person that a seed gives, who is from 1.63 to 1.84 m tall. */
    public static Person of(FigureModel.Dress dress, long seed) {
        RandomStream random = new RandomStream(Hash.of(seed, "look"));
        return new Person(
                new FigureModel(dress, random.below(dress.variants()), 0), 0.99 + 0.02 * random.gaussian(), seed);
    }

    /** Returns their instance, given the world pose of the frame that a posture is in. Its origin is at their pelvis. */
    public ModelInstance instance(Posture posture, Pose frame, double opacity, double waterM) {
        Vec3 pelvisM = posture.trunk().pelvis().positionM();
        List<Double> controls =
                posture.placed(Pose.of(pelvisM.times(-1), 0, 0, 0)).controls();
        return new ModelInstance(
                model, Frames.at(frame, frame.pointToWorld(pelvisM)), 1, 0, controls, opacity, 0, waterM);
    }
}
