package spindrift.ocean.render;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.engine.gl.DrawCondition;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;

/**
 * Whether the eye is in the air, at the waterline or under water. Only the device knows the drawn surface's height, so
 * for an eye among the waves the passes of all three are submitted, and the device skips those that do not apply.
 */
final class Immersion {
    private static final Variants HEIGHT_PROBE = Variants.screen("ocean/height_probe.frag");
    private static final Variants CLEARANCE_TEST = Variants.screen("ocean/clearance_test.frag");

    /** Within this distance of the surface, a steep wave may cross the dome of dome_port.glsl. */
    private static final double WATERLINE_M = 0.75;

    private static final double FAR_M = 1e6;

    /** Where the eye is, by the range of its height above the surface directly below it. */
    enum EyePlace {
        DRY(WATERLINE_M, FAR_M),
        WATERLINE(-WATERLINE_M, WATERLINE_M),
        UNDER(-FAR_M, -WATERLINE_M);

        private final double lowM;
        private final double highM;

        EyePlace(double lowM, double highM) {
            this.lowM = lowM;
            this.highM = highM;
        }
    }

    private final Target probe;
    private final Target scratch;
    private final Map<EyePlace, DrawCondition> conditions = new EnumMap<>(EyePlace.class);
    private boolean measured;

    Immersion(GlScope scope) {
        probe = Target.of(scope, 1, 1, Format.RGBA32F);
        scratch = Target.of(scope, 1, 1, Format.R32F);
        Stream.of(EyePlace.values()).forEach(place -> conditions.put(place, new DrawCondition(scope)));
    }

    /** Records that the eye is above every wave. */
    void setDry() {
        measured = false;
    }

    void measure(String variant, Uniforms surface) {
        measured = true;
        probe.fill(HEIGHT_PROBE.get(variant).with(surface).set("waterline", WATERLINE_M));
        Program test = CLEARANCE_TEST.get().set("immersion", probe.texture());
        conditions.forEach((place, condition) ->
                condition.evaluate(() -> scratch.fill(test.set("clearances", place.lowM, place.highM))));
    }

    /** Returns the one texel that height_probe.frag describes, unless the eye is above every wave. */
    Optional<Texture> probe() {
        return measured ? Optional.of(probe.texture()) : Optional.empty();
    }

    void when(EyePlace place, Runnable draws) {
        submit(place, true, draws);
    }

    void unless(EyePlace place, Runnable draws) {
        submit(place, false, draws);
    }

    private void submit(EyePlace place, boolean there, Runnable draws) {
        if (measured) {
            Objects.requireNonNull(conditions.get(place)).when(there, draws);
        } else if (there == (place == EyePlace.DRY)) {
            draws.run();
        }
    }
}
