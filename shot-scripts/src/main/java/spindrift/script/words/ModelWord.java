package spindrift.script.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.gltf.GltfFile;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.script.WordCall.ScaledModel;
import spindrift.core.asset.Asset;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Box;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec3;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.Spelling;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;

/** Reads {@code model 'x.glb'}. */
final class ModelWord {
    /** What a script needs to know of a model. It is kept for the whole load, so it holds no meshes or textures. */
    private record ModelSummary(
            Asset asset, boolean empty, Box bounds, List<String> animations, Optional<Integer> defaultAnimation) {}

    private ModelWord() {}

    /** Reads the word. Without {@code scale:}, the model is scaled to {@code fitLengthM}, unless that is 0. */
    static ScaledModel read(Arguments arguments, String file, double fitLengthM) {
        Evaluation run = Evaluation.current();
        ModelSummary model = run.read(run.resolve(file), ModelSummary.class, path -> load(run, path));
        double turnDeg = arguments.number("turn", Measure.ANGLE, Limit.BEARING).orElse(0.0);
        double lengthM = spanM(model.bounds(), -turnDeg);
        Supplier<Double> fitted =
                () -> fitLengthM > 0 && !model.empty() ? ModelPlacement.SCALE.check(fitLengthM / lengthM) : 1;
        double scale =
                arguments.number("scale", Measure.PLAIN, ModelPlacement.SCALE).orElseGet(fitted);
        double liftM =
                arguments.number("lift", Measure.LENGTH, ModelPlacement.LIFT).orElse(0.0);
        Optional<Integer> animation = arguments
                .optional("animation", (subject, value) -> animation(subject, value, model))
                .orElseGet(model::defaultAnimation);
        Optional<Double> startS = arguments.optional("start").map(ScriptValue::seconds);
        Optional<Boolean> loop = arguments.optional("loop").map(ScriptValue::bool);
        if (animation.isEmpty() && (startS.isPresent() || loop.isPresent())) {
            throw new BadInputException(
                    "'start:' and 'loop:' time an animation, and this model plays none. Remove them.");
        }
        ModelPlacement placement =
                new ModelPlacement(model.asset(), scale, liftM, turnDeg, animation, startS, loop.orElse(true));
        return new ScaledModel(placement, scale * Math.max(spanM(model.bounds(), 0), spanM(model.bounds(), 90)));
    }

    private static ModelSummary load(Evaluation run, Path file) {
        GltfModel model = GltfFile.read(file, run::recordInput);
        model.warning().ifPresent(warning -> run.warn("The model " + file + " " + warning));
        boolean empty = model.submeshes().isEmpty();
        Box bounds = GltfModel.boundsOf(model.asset());
        return new ModelSummary(model.asset(), empty, bounds, model.animations(), model.defaultAnimation());
    }

    private static double spanM(Box bounds, double bearingDeg) {
        Vec3 along = Vec3.ofBearing(bearingDeg, 0);
        Vec3 nearest = bounds.furthestAlong(along.times(-1));
        return bounds.furthestAlong(along).minus(nearest).dot(along);
    }

    private static Optional<Integer> animation(String subject, Object value, ModelSummary model) {
        if (Boolean.FALSE.equals(value)) {
            return Optional.empty();
        }
        String name = ScriptValues.text(subject, value);
        List<String> names = model.animations();
        if (!names.contains(name)) {
            String known = names.isEmpty() ? "none: export it with its animations" : String.join(", ", names);
            throw new BadInputException("The model has no animation '" + name + "'." + Spelling.suggestion(name, names)
                    + " It has " + known + ".");
        }
        return Optional.of(names.indexOf(name));
    }
}
