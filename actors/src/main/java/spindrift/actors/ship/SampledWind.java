package spindrift.actors.ship;

import spindrift.actors.entity.ActorEnvironment;
import spindrift.core.math.Vec2;

/** A scene's wind, read every few seconds and interpolated, because each reading is slow. */
record SampledWind(ActorEnvironment environment) {
    private static final double INTERVAL_S = 2;

    Vec2 at(double sceneS) {
        double earlierS = INTERVAL_S * Math.floor(sceneS / INTERVAL_S);
        Vec2 earlier = environment.windMps(earlierS);
        Vec2 change = environment.windMps(earlierS + INTERVAL_S).minus(earlier);
        return earlier.plus(change.times((sceneS - earlierS) / INTERVAL_S));
    }
}
