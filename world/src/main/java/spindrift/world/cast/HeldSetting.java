package spindrift.world.cast;

import java.util.Map;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * A scene's environment with its sea state, wind and sun frozen at one moment of the sky clock. The waves still move.
 * Actors are drawn in one when a shot's action and sky clocks differ.
 *
 * @param water the sea, which is equal for equal sea states, so that frames can share work
 */
public record HeldSetting(Setting scene, Water water, Vec2 heldWindMps, double heldSunHeight) implements Setting {
    @Override
    public long seed() {
        return scene.seed();
    }

    @Override
    public Vec2 locationM() {
        return scene.locationM();
    }

    @Override
    public double waterM(Vec2 atM, double sceneS) {
        return water.waterM(atM, sceneS);
    }

    @Override
    public Vec3 waterMovedM(Vec2 restM, double sceneS) {
        return water.waterMovedM(restM, sceneS);
    }

    @Override
    public double groundM(Vec2 atM) {
        return scene.groundM(atM);
    }

    @Override
    public double keelGroundM(Vec2 atM) {
        return scene.keelGroundM(atM);
    }

    @Override
    public double trueGroundM(Vec2 atM) {
        return scene.trueGroundM(atM);
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return heldWindMps;
    }

    @Override
    public double sunHeight(double sceneS) {
        return heldSunHeight;
    }
}
