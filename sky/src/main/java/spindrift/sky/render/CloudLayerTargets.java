package spindrift.sky.render;

import java.util.Optional;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Target;

/**
 * The targets that one view's clouds are drawn into.
 *
 * @param colour their premultiplied colour
 * @param scratch a second such layer, which few frames need
 * @param motion for a keyframe, the small map that cloud_motion.frag describes
 */
record CloudLayerTargets(Target colour, LazyTarget scratch, Optional<Target> motion) {}
