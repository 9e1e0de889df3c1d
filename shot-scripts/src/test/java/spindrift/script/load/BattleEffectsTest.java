package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.battle.DebrisModel;
import spindrift.actors.battle.DebrisModel.DebrisKind;
import spindrift.actors.battle.HoleDecal;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.state.Impact;
import spindrift.actors.state.Impact.StruckSurface;
import spindrift.core.digest.Digest;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.EmitterKind;
import spindrift.engine.particle.ParticleSprite;
import spindrift.engine.particle.Particles;
import spindrift.film.Film;
import spindrift.ocean.wake.SplashRing;
import spindrift.ocean.wake.Wake;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneEnvironment;

/** Checks what a simulated fight draws. */
class BattleEffectsTest {
    private static final String MISS = """
            weather { wind 0 }
            ship('a') { start at: [0, 0], heading: 0, speed: 0; guns 1; fire at: 1.s, target: [200, 0, 0] }""";

    private static final String DUEL = """
            weather { wind 3, from: 270 }
            ship('b') { start at: [60, 0], heading: 0, speed: 0 }
            ship('a') { start at: [0, 0], heading: 0, speed: 0; guns 8; fire at: 1.s, target: 'b', until: 30.s }""";

    @TempDir
    Path folder;

    /** Returns the first ship of a scene, with a simulation and caches of its own. */
    private ShipActor firstShip(String body) {
        Film film = SoundShot.of(folder, 1, body, SoundShot.facing(0, 0, 9, 50)).film();
        return (ShipActor) new SceneEnvironment(WorldScene.allOf(film).get(0), film.seed())
                .actors()
                .all()
                .get(0);
    }

    private static List<Emitter> emitters(ShipActor ship, double sceneS, EmitterKind kind) {
        return ship.drawListAt(sceneS).itemsOf(Emitter.class).stream()
                .filter(emitter -> emitter.emission().kind() == kind)
                .toList();
    }

    private static List<ModelInstance> debris(ShipActor ship, double sceneS, DebrisKind... kinds) {
        return ship.drawListAt(sceneS).itemsOf(ModelInstance.class).stream()
                .filter(instance -> instance.model() instanceof DebrisModel model
                        && List.of(kinds).contains(model.kind()))
                .toList();
    }

    private static Impact firstImpact(ShipActor ship) {
        return ship.history().gunfireAt(10).impacts().since(0).get(0);
    }

    private static double sinkingS(ShipActor ship) {
        return ship.history().conditionAt(60).damage().sinkingS().orElseThrow();
    }

    @Test
    void aBallIsDrawnOnAParabolaUntilItsPlumeRises() {
        ShipActor ship = firstShip(MISS);
        Impact impact = firstImpact(ship);
        double stepS = 1e-3;
        List<Vec3> placesM = DoubleStream.of(-stepS, 0, stepS)
                .mapToObj(offsetS -> debris(ship, 1.505 + offsetS, DebrisKind.BALL)
                        .get(0)
                        .pose()
                        .positionM())
                .toList();
        Vec3 accelerationMps2 = placesM.get(0)
                .plus(placesM.get(2))
                .minus(placesM.get(1).times(2))
                .times(1 / (stepS * stepS));

        assertThat(accelerationMps2.distanceTo(new Vec3(0, -9.81, 0))).isLessThan(1e-3);
        assertThat(debris(ship, impact.ball().firedS() - 1e-4, DebrisKind.BALL)).isEmpty();
        assertThat(debris(ship, impact.timeS() - 1e-4, DebrisKind.BALL)).hasSize(1);
        assertThat(emitters(ship, impact.timeS() - 1e-4, EmitterKind.PLUME)).isEmpty();
        assertThat(debris(ship, impact.timeS() + 1e-4, DebrisKind.BALL)).isEmpty();
        Emitter plume = emitters(ship, impact.timeS() + 1.4, EmitterKind.PLUME).get(0);
        assertThat(plume.latestSourceM().distanceTo(new Vec3(200, 0, 0))).isLessThan(2);
        assertThat(Particles.of(plume).stream()
                        .mapToDouble(sprite -> sprite.atM().y())
                        .max()
                        .orElseThrow())
                .isGreaterThan(7);
    }

    @Test
    void theFlashIsBriefAndItsSmokeDriftsDownTheWindForHalfAMinute() {
        ShipActor ship = firstShip(MISS.replace("wind 0", "wind 6, from: 0"));
        double firedS = firstImpact(ship).ball().firedS();
        List<ParticleSprite> smoke =
                Particles.of(emitters(ship, firedS + 25, EmitterKind.GUNFIRE).get(0));

        assertThat(ship.drawListAt(firedS - 0.001).itemsOf(LocalLight.class)).isEmpty();
        assertThat(ship.drawListAt(firedS + 0.001).itemsOf(LocalLight.class)).hasSize(1);
        assertThat(ship.drawListAt(firedS + 0.4).itemsOf(LocalLight.class)).isEmpty();
        assertThat(smoke)
                .isNotEmpty()
                .allSatisfy(puff -> assertThat(puff.atM().z()).isBetween(40.0, 6 * 25.0));
        assertThat(emitters(ship, firedS + 45, EmitterKind.GUNFIRE)).isEmpty();
    }

    @Test
    void aHitThrowsSplintersAndLeavesAHoleWhereTheBallStruck() {
        ShipActor ship = firstShip(DUEL);
        Impact hit = ship.history().gunfireAt(10).impacts().since(0).stream()
                .filter(impact -> impact.surface() == StruckSurface.HULL)
                .findFirst()
                .orElseThrow();

        assertThat(ship.drawListAt(hit.timeS() - 1e-4).itemsOf(HoleDecal.class)).isEmpty();
        assertThat(debris(ship, hit.timeS() - 1e-4, DebrisKind.SPLINTERS)).isEmpty();
        assertThat(debris(ship, hit.timeS() + 1e-4, DebrisKind.SPLINTERS)).hasSize(1);
        assertThat(ship.drawListAt(hit.timeS() + 1e-4).itemsOf(HoleDecal.class))
                .singleElement()
                .satisfies(hole -> assertThat(hole.pose().positionM().distanceTo(hit.atM()))
                        .isLessThan(0.3));
        assertThat(emitters(ship, hit.timeS() + 2, EmitterKind.SMALL_SPLASH)).isNotEmpty();
    }

    @Test
    void nothingIsEmittedOrLitUnderWaterAsSheSinks() {
        ShipActor ship = firstShip(DUEL);
        double fromS = sinkingS(ship);
        Set<EmitterKind> kinds = EnumSet.noneOf(EmitterKind.class);
        for (double ageS = 0; ageS < 60; ageS += 1.5) {
            DrawList drawn = ship.drawListAt(fromS + ageS);
            for (Emitter emitter : drawn.itemsOf(Emitter.class)) {
                kinds.add(emitter.emission().kind());
                assertThat(emitter.track())
                        .filteredOn(point -> point.strength() > 0)
                        .allSatisfy(point -> assertThat(point.atM().y()).isGreaterThan(-0.6));
            }
            assertThat(drawn.itemsOf(LocalLight.class))
                    .allSatisfy(light -> assertThat(light.atM().y()).isPositive());
        }

        assertThat(kinds)
                .contains(
                        EmitterKind.FLAMES,
                        EmitterKind.SOOT_COLUMN,
                        EmitterKind.STEAM,
                        EmitterKind.BOIL,
                        EmitterKind.SPLASH);
        assertThat(ship.drawListAt(fromS + 35).itemsOf(SplashRing.class)).isNotEmpty();
        assertThat(ship.drawListAt(fromS + 35).itemsOf(Wake.class)).isEmpty();
        assertThat(ship.drawListAt(fromS + 100).itemsOf(Emitter.class)).isEmpty();
    }

    @Test
    void flotsamStaysOnTheWavesAndDriftsAtThreeHundredthsOfTheWind() {
        ShipActor ship = firstShip(DUEL);
        double fromS = sinkingS(ship);
        DebrisKind[] kinds = {DebrisKind.PLANK, DebrisKind.BARREL, DebrisKind.SPAR, DebrisKind.GRATING, DebrisKind.CRATE
        };
        List<ModelInstance> early = debris(ship, fromS + 60, kinds);
        List<ModelInstance> late = debris(ship, fromS + 360, kinds);
        ToDoubleFunction<List<ModelInstance>> eastM = pieces -> pieces.stream()
                .mapToDouble(piece -> piece.pose().positionM().x())
                .average()
                .orElseThrow();

        assertThat(debris(ship, fromS, kinds)).isEmpty();
        assertThat(early.stream().map(piece -> ((DebrisModel) piece.model()).kind()))
                .contains(kinds);
        assertThat(late).hasSameSizeAs(early).allSatisfy(piece -> {
            Vec3 atM = piece.pose().positionM();
            assertThat(atM.y())
                    .isCloseTo(ship.viewAt(0).environment().waterHeightM(atM.flat(), fromS + 360), within(0.12));
        });
        assertThat(eastM.applyAsDouble(late) - eastM.applyAsDouble(early)).isCloseTo(0.03 * 3 * 300, within(4.0));
    }

    @Test
    void whatIsDrawnDoesNotDependOnEarlierFrames() {
        ShipActor used = firstShip(DUEL);
        double fromS = sinkingS(used);
        used.drawListAt(fromS + 50);

        for (double sceneS : new double[] {fromS + 14, 2.3}) {
            assertThat(Digest.of(used.drawListAt(sceneS)))
                    .isEqualTo(Digest.of(firstShip(DUEL).drawListAt(sceneS)));
        }
    }
}
