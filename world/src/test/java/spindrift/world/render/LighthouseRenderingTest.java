package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Entity;
import spindrift.actors.lighthouse.LighthouseEntity;
import spindrift.actors.lighthouse.TowerStyle;
import spindrift.actors.motion.Steering;
import spindrift.actors.ship.ShipEntity;
import spindrift.core.curve.Curve;
import spindrift.core.frame.Frame;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.engine.draw.DrawItem;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.scene.Films;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.state.SceneEnvironment;

/** Renders a lit lighthouse and a steamer at anchor, before an island with a level clearing. */
@Tag("gl")
class LighthouseRenderingTest {
    private static final IslandSpec CLEARED =
            TestScene.SPIRE.withClearings(List.of(new Clearing(new Vec2(0, 30), 45, Clearing.ClearingKind.LEVEL)));
    private static final ActorEnvironment NIGHT = new SceneEnvironment(Films.scene(Time.ZERO, WeatherSpec.NATURAL), 1);

    private static Frame render(IslandSpec island, double sceneS) {
        LighthouseEntity.Optic optic =
                new LighthouseEntity.Optic(2, 12, 90, 0, Rgb.WHITE, Curve.constant(1), Optional.empty());
        Entity lighthouse = new LighthouseEntity(
                "light",
                new Vec2(-25, 170),
                12,
                TowerStyle.BANDED,
                Rgb.BLACK,
                Optional.empty(),
                Optional.empty(),
                optic);
        Entity steamer = new ShipEntity(
                "tern",
                Hull.STEAMER,
                26,
                new ShipEntity.Start(new Vec2(20, 190), 90, 0),
                Steering.NONE,
                Optional.empty(),
                false);
        DrawItem[] items = Stream.of(lighthouse, steamer)
                .flatMap(entity -> entity.spawn(NIGHT).drawListAt(sceneS).items().stream())
                .toArray(DrawItem[]::new);
        return TestRenderer.renderSmall(new TestScene()
                .night(0.5)
                .camera(new Vec3(0, 12, 250), 0, 5, 28)
                .island(island)
                .items(items));
    }

    @Test
    void aFrameDoesNotDependOnTheFramesBeforeIt() {
        Frame first = render(CLEARED, 1);
        Frame later = render(CLEARED, 3);
        Frame uncleared = render(TestScene.SPIRE, 1);

        assertThat(TestRenderer.difference(first, render(CLEARED, 1))).isZero();
        assertThat(TestRenderer.difference(first, later)).isGreaterThan(0.1);
        assertThat(TestRenderer.difference(first, uncleared)).isGreaterThan(0.1);
    }
}
