package spindrift.sky.render;

import java.util.Optional;
import java.util.function.Predicate;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * The targets that one view's clouds are drawn into.
 *
 * @param colour their premultiplied colour
 * @param scratch a second such layer, which few frames need
 * @param motion for a keyframe, the small map that cloud_motion.frag describes
 * @param surfaces for the front layer, what its clouds are tested against
 */
record CloudLayerTargets(Target colour, LazyTarget scratch, Optional<Target> motion, Optional<Surfaces> surfaces) {
    /**
     * The scene's surfaces, as {@link FrontClouds} finds them.
     *
     * @param ranges the map that surface_ranges.frag describes
     * @param mayBeHiddenBy whether a cloud may be in front of any
     * @param mayBeUnderDeck whether the overcast deck may be in front of any
     */
    record Surfaces(Texture ranges, Predicate<PlacedCloud> mayBeHiddenBy, boolean mayBeUnderDeck) {}

    /** Creates the targets of a background layer. */
    CloudLayerTargets(Target colour, LazyTarget scratch, Optional<Target> motion) {
        this(colour, scratch, motion, Optional.empty());
    }

    /** Returns the variant of the shaders that draw into these targets. */
    String variant() {
        return surfaces.isPresent() ? "IN_FRONT" : Program.PLAIN;
    }

    /** Sets the uniforms of cloud_depth.glsl. */
    Program bindSurfaces(Program program) {
        surfaces.ifPresent(scene -> program.set("surfaceRanges", scene.ranges));
        return program;
    }
}
