package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.curve.Curve;
import spindrift.engine.frame.Frame;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Time;
import spindrift.ocean.foam.FoamPast;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.surface.Sea;
import spindrift.world.cast.Cast;
import spindrift.world.film.Films;
import spindrift.world.film.Hull;
import spindrift.world.film.StagedCast;
import spindrift.world.film.StagedHeavens;
import spindrift.world.film.StagedShip;
import spindrift.world.film.Steering;
import spindrift.world.film.WorldScene;
import spindrift.world.model.Figure;
import spindrift.world.state.Grade;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldSource;
import spindrift.world.state.WorldState;

/** The simulation against the sea that the device draws. */
class WaterlineTest {
    private static final double MARKER_M = 0.2;
    private static final Time START = Time.ofSeconds(15.5 * 3600);

    private static WorldSource filmed(StagedShip ship, double windMps) {
        WorldScene scene = new WorldScene(
                "sea",
                START,
                Vec2.ZERO,
                Films.windy(Curve.constant(windMps), Curve.constant(270)),
                StagedHeavens.BY_THE_CLOCK,
                List.of(),
                List.of(),
                List.of(),
                new StagedCast(List.of(ship), List.of(), List.of()));
        return new WorldSource(Films.film(Takes.SEED, scene, Films.shot("a", 0, 300)));
    }

    private static Frame render(Sample sample, CameraPose camera, Cast cast) {
        List<FoamTick> ticks = sample.sea().foam().ticks();
        Sea sea = new Sea(sample.sea().state(), 270, new FoamPast(ticks.subList(ticks.size() - 3, ticks.size())));
        Sample changed = new Sample(
                1,
                sample.seed(),
                Vec2.ZERO,
                camera,
                sample.clocks(),
                sample.weather(),
                sample.sky(),
                sea,
                List.of(),
                cast);
        return Darkroom.render(new WorldState(List.of(changed), Grade.NEUTRAL));
    }

    /** The marker's lid fills the picture, seen from above. Marker and camera are both raised by so much. */
    private static Frame lid(Sample sample, double raisedM) {
        Figure marker = sample.cast().figures().get(0);
        Pose pose = Pose.of(marker.pose().positionM().plus(Vec3.UP.times(raisedM)), 0, 0, 0);
        Figure raised = new Figure(marker.model(), pose, marker.scale(), 0, marker.controls(), 1, 1);
        CameraPose camera =
                new CameraPose(pose.positionM().plus(Vec3.UP.times(4)), Vec3.UP.times(-1), pose.forward(), 1000);
        return render(sample, camera, new Cast(List.of(raised), List.of(), List.of()));
    }

    /** Its lid is 11 cm over its waterline, so the drawn water lies from 11 cm below the simulated to 15 cm above. */
    @Test
    void aMarkerFloatsAtTheDrawnWaterlineInAThreeMetreSea() {
        WorldSource source = filmed(StagedShip.adrift("marker", MARKER_M, Vec2.ZERO, 0, Optional.empty()), 17);
        DoubleSummaryStatistics heightsM = new DoubleSummaryStatistics();
        for (int frame : List.of(0, 50, 170)) {
            Sample sample = source.stateAt(frame).samples().get(0);
            heightsM.accept(sample.cast().figures().get(0).pose().positionM().y());
            Frame dry = lid(sample, 0.5);
            assertThat(Darkroom.difference(lid(sample, 0.04), dry))
                    .as("dry at frame %d", frame)
                    .isLessThan(1);
            assertThat(Darkroom.difference(lid(sample, -0.22), dry))
                    .as("wet at frame %d", frame)
                    .isGreaterThan(10);

            assertThat(sample.sea().state().significantHeightM()).isGreaterThanOrEqualTo(3);
        }
        assertThat(heightsM.getMax() - heightsM.getMin()).isGreaterThan(1);
    }

    @Test
    void aFrameWithAWakeIsTheSameInAnyOrder() {
        Steering turning = new Steering(List.of(new Steering.Helm(0, 1, 1)), List.of(), 1, List.of());
        WorldSource source = filmed(
                new StagedShip(
                        "a", Hull.STEAMER, 26, new StagedShip.Start(Vec2.ZERO, 0, 6), turning, Optional.empty(), false),
                8);
        CameraPose camera = new CameraPose(new Vec3(0, 25, 60), Vec3.ofBearing(0, -25), Vec3.ofBearing(0, 65), 28);
        Sample early = source.stateAt(0).samples().get(0);
        Sample late = source.stateAt(200).samples().get(0);
        Frame first = render(late, camera, late.cast());
        render(early, camera, early.cast());
        Frame wakeless = render(
                late,
                camera,
                new Cast(late.cast().figures(), List.of(), late.cast().smoke()));

        assertThat(Darkroom.difference(first, wakeless)).isGreaterThan(1);
        assertThat(render(late, camera, late.cast()).rgb()).isEqualTo(first.rgb());
    }
}
