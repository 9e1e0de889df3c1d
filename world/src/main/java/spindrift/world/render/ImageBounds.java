package spindrift.world.render;

import java.util.List;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Scissor;
import spindrift.engine.render.View;

/** Finds the part of the image that something may cover. */
final class ImageBounds {
    private ImageBounds() {}

    /** Returns a rectangle around the convex hull of eye-relative points. If that reaches behind the eye, it is all. */
    static Scissor around(List<Vec3> pointsM, View view) {
        if (pointsM.stream().allMatch(view::isInFront)) {
            return Scissor.around(pointsM.stream().map(view::project).toList(), view.size());
        }
        return pointsM.stream().anyMatch(view::isInFront) ? Scissor.whole(view.size()) : new Scissor(0, 0, 0, 0);
    }
}
