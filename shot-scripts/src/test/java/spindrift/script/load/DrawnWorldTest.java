package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.model.ModelInstance;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.engine.particle.Emitter;
import spindrift.ocean.surface.WaterSurface;
import spindrift.terrain.cook.IslandCooker;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

/** Actors and cameras must agree with the sea and the ground that are drawn. */
class DrawnWorldTest {
    private static final String MODEL = "model '" + Scripts.EXAMPLES.resolve("models/buoy.glb") + "'";
    private static final String SHIP = "ship('tern') { start at: [10, -50], heading: 70, speed: 5 }";
    private static final String ISLAND = "island 'rock', recipe: 'spire', seed: 7, radius: 60; ";

    /** The gale has come by frame 2, while the action's clock is still in the calm. */
    private static final String RISING = "weather { wind keys([100.s, 3], [300.s, 18]) }; ";

    private static final String LAPSE = "speed sky: 600; " + RISING;
    private static final String GALE = "weather { wind 18 }; ";

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private WorldSource load(String body, String camera) {
        return new WorldSource(scripts.load(Scripts.shot("film { fps 3 }", body, camera)));
    }

    /** The sea has calmed by frame 20, while the action's clock is still in the gale. */
    private WorldSource calmedInATimeLapse(String actor) {
        return new WorldSource(scripts.load("""
                scene('s') { weather { wind keys([100.s, 18], [300.s, 0]) }; %s }
                shot('a', scene: 's', from: 20.s) { duration 2.s; speed sky: 600; camera { at 0, 9, 0 } }
                """.formatted(actor)));
    }

    private static Pose poseOf(WorldSource source, long frame) {
        return source.snapshotAt(frame)
                .drawList()
                .itemsOf(ModelInstance.class)
                .get(0)
                .pose();
    }

    private static double gap(Vec3 first, Vec3 second) {
        return first.minus(second).length();
    }

    @ParameterizedTest
    @ValueSource(strings = {SHIP, "ship('skiff', hull: 'rowboat') { }", "gulls 'g', roosting: 1", "fish 'f'"})
    void inATimeLapseAnActorRidesAsItWouldInTheWindThatIsDrawn(String actor) {
        WorldSource lapse = load(LAPSE + actor, Scripts.FIXED);
        WorldSource gale = load(GALE + actor, Scripts.FIXED);

        for (long frame : List.of(2L, 5L, 9L, 11L)) {
            assertThat(gap(poseOf(lapse, frame).positionM(), poseOf(gale, frame).positionM()))
                    .isLessThan(0.03);
            assertThat(gap(poseOf(lapse, frame).up(), poseOf(gale, frame).up())).isLessThan(0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "leviathan 'l', at: [0, -80], breach: 20.s",
                "prop('p') { %s; key 19.s, at: [0, 9, -30]; key 22.s, at: [0, -9, -30] }"
            })
    void thrownWaterStartsAtSeaLevelInStillAirOnceTheDrawnSeaHasCalmed(String actor) {
        WorldSource source = calmedInATimeLapse(actor.replace("%s", MODEL));
        List<Emitter> bursts = source.snapshotAt(59).drawList().itemsOf(Emitter.class).stream()
                .filter(emitter -> emitter.emission().kind().isBurst())
                .toList();

        assertThat(bursts).isNotEmpty().allSatisfy(burst -> {
            assertThat(burst.track())
                    .allSatisfy(point -> assertThat(point.atM().y()).isCloseTo(0, within(0.02)));
            assertThat(burst.windsMps())
                    .allSatisfy(wind -> assertThat(wind.length()).isLessThan(0.1));
        });
    }

    @Test
    void eachSteamerHasItsOwnSmoke() {
        List<Emitter> plumes = load(SHIP + "; ship('skua') { start at: [90, -50] }", Scripts.FIXED)
                .snapshotAt(0)
                .drawList()
                .itemsOf(Emitter.class);

        assertThat(plumes)
                .hasSize(2)
                .extracting(plume -> plume.emission().seed())
                .doesNotHaveDuplicates();
    }

    @Test
    void lateInASceneAShipLiesStillOnceTheDrawnSeaHasCalmed() {
        WorldSource source = calmedInATimeLapse(SHIP);

        for (long frame = 20; frame < 60; frame += 7) {
            assertThat(poseOf(source, frame).positionM().y()).isCloseTo(0, within(0.02));
            assertThat(poseOf(source, frame).starboard().y()).isCloseTo(0, within(0.003));
        }
    }

    @Test
    void aFloatingPropFollowsASeaThatGrowsWhileTheWavesAreFrozen() {
        WorldSource source = load(
                "speed action: 0, sky: 100; " + RISING + "prop('p') { " + MODEL + "; floats at: [9, 4] }",
                Scripts.FIXED);

        for (long frame : List.of(0L, 6L, 11L)) {
            SceneSnapshot sample = source.snapshotAt(frame);
            Vec3 atM = poseOf(source, frame).positionM();
            WaterSurface drawn = new WaterSurface(
                    sample.seed(), sample.sea().state(), sample.clocks().actionS());

            assertThat(atM.y()).isCloseTo(drawn.heightAt(atM.flat()), within(0.05));
        }
    }

    @Test
    void aTimeLapseChangesNoTrackAndInSteadyWeatherNoPose() {
        assertThat(load(LAPSE + SHIP, Scripts.FIXED)
                        .actorsAt(10)
                        .snapshotAt(200)
                        .hash())
                .isEqualTo(load(RISING + SHIP, Scripts.FIXED)
                        .actorsAt(10)
                        .snapshotAt(200)
                        .hash());
        assertThat(load("speed sky: 600; " + GALE + SHIP, Scripts.FIXED)
                        .snapshotAt(10)
                        .drawList())
                .isEqualTo(load(GALE + SHIP, Scripts.FIXED).snapshotAt(10).drawList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ride 'tern', offset: [0, 4, 9]", "afloat at: [5, 5]"})
    void aCameraRidesTheDrawnSeaToo(String camera) {
        CameraPose lapse = load(LAPSE + SHIP, camera).timeline().cameraAt(10);
        CameraPose gale = load(GALE + SHIP, camera).timeline().cameraAt(10);

        assertThat(gap(lapse.position(), gale.position())).isLessThan(0.05);
        assertThat(gap(lapse.up(), gale.up())).isLessThan(0.01);
    }

    @Test
    void lampsAreLitWhenATimeLapseReachesTheNight() {
        WorldSource source = load("speed sky: 10000; " + GALE + SHIP, Scripts.FIXED);

        assertThat(source.snapshotAt(0)
                        .drawList()
                        .itemsOf(ModelInstance.class)
                        .get(0)
                        .emissiveScale())
                .isZero();
        assertThat(source.snapshotAt(11)
                        .drawList()
                        .itemsOf(ModelInstance.class)
                        .get(0)
                        .emissiveScale())
                .isOne();
    }

    @Test
    void aStandingPropAndItsCamerasMeetTheCookedIsland() {
        WorldSource bare = load(ISLAND, Scripts.FIXED);
        ActorEnvironment setting = bare.actorsAt(0).environment();
        Grid groundM = new IslandCooker(
                        IslandCooker.cacheIn(Path.of(System.getProperty("spindrift.root"), "target/test-cache")))
                .island(WorldScene.allOf(bare.film()).get(0).islands().get(0).spec())
                .ground()
                .heightM();
        for (boolean dry : List.of(true, false)) {
            Vec2 atM = IntStream.range(0, 41 * 41)
                    .mapToObj(index -> new Vec2(index % 41 * 5 - 100, Math.floorDiv(index, 41) * 5 - 100))
                    .filter(point -> groundM.at(point) > 0 == dry)
                    .filter(point ->
                            Math.abs(groundM.at(point) - setting.terrain().heightM(point, Detail.COARSE)) > 1)
                    .findFirst()
                    .orElseThrow();
            Vec3 drawnM = atM.atHeight(groundM.at(atM));
            String prop = ISLAND + "prop('hut') { %s; stands at: [%s, %s] }".formatted(MODEL, atM.x(), atM.z());
            WorldSource aimed = load(prop, "at 200, 50, 0; lookAt 'hut'");
            ModelInstance figure =
                    aimed.snapshotAt(0).drawList().itemsOf(ModelInstance.class).get(0);

            assertThat(figure.pose().positionM().y() + figure.groundWeight() * Math.max(drawnM.y(), 0))
                    .isCloseTo(drawnM.y(), within(0.01));
            assertThat(gap(
                            aimed.timeline().cameraAt(0).forward(),
                            drawnM.minus(new Vec3(200, 50, 0)).normalized()))
                    .isLessThan(0.01);
            assertThat(gap(
                            load(prop, "follow 'hut', offset: [0, 2, 5]")
                                    .timeline()
                                    .cameraAt(0)
                                    .position(),
                            drawnM.plus(new Vec3(0, 2, 5))))
                    .isLessThan(0.01);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0     | duration 18000             | at 0, 9, 0
            0     | duration 150; speed 100    | follow 'tern', offset: [0, 5, 9]
            14399 | duration 2                 | at 0, 9, 0
            """)
    void aShotThatOutlastsAVoyageIsRefusedAsItLoads(int fromS, String words, String camera) {
        BadInputException refusal =
                scripts.refusal("scene('s') { %s }\nshot('a', scene: 's', from: %d) {\n%s\ncamera { %s } }"
                        .formatted(SHIP, fromS, words, camera));

        assertThat(refusal).hasMessageContainingAll("'a'", "4 hours");
        assertThat(refusal.line()).hasValue(3);
    }

    @Test
    void aShotOfExactlyFourHoursLoads() {
        assertThat(scripts.load("shot('a') { duration 14400; " + SHIP + "; camera { at 0, 9, 0 } }")
                        .shots())
                .hasSize(1);
    }

    @Test
    void fishWithNoRoomAreRefusedAsTheyLoad() {
        BadInputException refusal = scripts.refusal(
                Scripts.shot("", ISLAND + "fish 'f', near: 'rock', radius: 50, length: 2", Scripts.FIXED));

        assertThat(refusal).hasMessageContaining("no water with room");
        assertThat(refusal.line()).hasValue(4);
    }
}
