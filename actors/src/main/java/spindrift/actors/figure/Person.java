package spindrift.actors.figure;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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
    /**
     * Returns the person that a seed gives, who is from 1.63 to 1.84 m tall.
     *
     * @param company the people that they are seen with. They get the next figure that fewest of those have
     */
    public static Person of(FigureModel.Dress dress, long seed, List<Person> company) {
        RandomStream random = new RandomStream(Hash.of(seed, "look"));
        int first = random.below(dress.variants());
        List<FigureModel> taken = company.stream().map(Person::model).toList();
        FigureModel model = IntStream.range(first, first + dress.variants())
                .mapToObj(variant -> new FigureModel(dress, variant % dress.variants(), 0))
                .min(Comparator.comparingInt(candidate -> Collections.frequency(taken, candidate)))
                .orElseThrow();
        return new Person(model, 0.99 + 0.02 * random.gaussian(), seed);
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
