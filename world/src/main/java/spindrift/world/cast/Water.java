package spindrift.world.cast;

import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/** Queries of the sea's surface, at world positions and at seconds of action from a scene's start. */
public interface Water {
    /** Returns the height of the drawn sea, from its dominant waves. */
    double waterM(Vec2 atM, double sceneS);

    /** Returns the displacement, by all waves, of the water whose rest position is given. */
    default Vec3 waterMovedM(Vec2 restM, double sceneS) {
        return Vec3.UP.times(waterM(restM, sceneS));
    }
}
