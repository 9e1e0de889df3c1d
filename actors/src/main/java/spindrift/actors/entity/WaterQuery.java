package spindrift.actors.entity;

import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Queries of the sea's surface, at world positions and at seconds of action from a scene's start. */
public interface WaterQuery {
    /** Returns the height of the drawn sea, from its dominant waves. */
    double waterHeightM(Vec2 atM, double sceneS);

    /** Returns the displacement, by all waves, of the water whose rest position is given. */
    default Vec3 waterDisplacementM(Vec2 restM, double sceneS) {
        return Vec3.UP.times(waterHeightM(restM, sceneS));
    }
}
