package spindrift.actors.boat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Vec2;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.ParticleSprite;
import spindrift.engine.particle.Particles;

class BoatsTest {
    private static final ActorEnvironment WESTERLY = new SteadyEnvironment(new Vec2(4, 0), 0.5);

    /** Returns the draw list of a hull that moves north at 6 m/s. */
    private static DrawList drawList(Hull hull, ActorEnvironment environment, double sceneS, double opacity) {
        ShipView ship = StagedShip.PLAIN.view(BoatLook.standard(hull, 1, opacity), SteamerDeck.PLAN, environment);
        return hull == Hull.STEAMER ? SteamShip.STEAMER.drawList(ship, sceneS) : Boats.drawList(ship, sceneS);
    }

    private static List<Emitter> smokeAt(double sceneS) {
        return drawList(Hull.STEAMER, WESTERLY, sceneS, 1).itemsOf(Emitter.class);
    }

    @Test
    void smokeIsAFunctionOfTime() {
        List<Emitter> first = smokeAt(7.3);
        assertThat(smokeAt(500)).isNotEqualTo(first);
        assertThat(smokeAt(7.3)).isEqualTo(first);
    }

    @Test
    void theFirstFrameHasAPlumeDownTheApparentWind() {
        List<ParticleSprite> smoke = Particles.of(smokeAt(0).get(0));
        assertThat(smoke.get(smoke.size() - 1).atM().distanceTo(SteamShip.STEAMER.funnelMouthM()))
                .isLessThan(0.5);
        Vec2 tailM = smoke.get(0).atM().flat();
        assertThat(tailM.length()).isGreaterThan(100);
        assertThat(tailM.bearingDeg()).isCloseTo(new Vec2(4, 6).bearingDeg(), within(6.0));
    }

    @Test
    void onlyASolidSteamerSmokes() {
        assertThat(drawList(Hull.STEAMER, WESTERLY, 1, 0.4).itemsOf(Emitter.class))
                .isEmpty();
        assertThat(drawList(Hull.ROWBOAT, WESTERLY, 1, 1).itemsOf(Emitter.class))
                .isEmpty();
    }

    @Test
    void lampsAreLitOnlyWhenTheSunIsLow() {
        assertThat(drawList(Hull.STEAMER, WESTERLY, 1, 1)
                        .itemsOf(ModelInstance.class)
                        .get(0)
                        .emissiveScale())
                .isZero();
        assertThat(drawList(Hull.STEAMER, new SteadyEnvironment(Vec2.ZERO, -0.1), 1, 1)
                        .itemsOf(ModelInstance.class)
                        .get(0)
                        .emissiveScale())
                .isEqualTo(1);
    }
}
