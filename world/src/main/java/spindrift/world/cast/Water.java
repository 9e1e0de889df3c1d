package spindrift.world.cast;

import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/** The sea's surface, at world positions and at seconds of action from a scene's start. */
public interface Water {
    /** The height of the drawn sea, from its dominant waves. */
    double waterM(Vec2 atM, double sceneS);

    /** How far the water that rests at a place has moved, by all of its waves. */
    default Vec3 waterMovedM(Vec2 restM, double sceneS) {
        return Vec3.UP.times(waterM(restM, sceneS));
    }
}
