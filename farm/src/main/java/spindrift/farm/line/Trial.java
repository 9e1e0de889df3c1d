package spindrift.farm.line;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.MachineException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.world.film.ClockMap;
import spindrift.world.film.Edit;
import spindrift.world.film.Film;
import spindrift.world.film.Look;
import spindrift.world.film.Mastering;
import spindrift.world.film.Optics;
import spindrift.world.film.Scene;
import spindrift.world.film.Shot;
import spindrift.world.film.StagedCast;
import spindrift.world.film.StagedHeavens;
import spindrift.world.film.StagedWeather;
import spindrift.world.film.Titles;
import spindrift.world.state.Timeline;

/** Tests a device by drawing a small, simple frame. */
public final class Trial {
    public static final FrameSize SIZE = new FrameSize(64, 36);

    private Trial() {}

    /** Draws the test frame, and throws {@link MachineException} if it is black or has non-finite pixels. */
    public static void draw(Renderer renderer) {
        Frame frame = renderer.submit(new Timeline(film()).stateAt(0), RenderSettings.of(SIZE, Quality.STANDARD))
                .await();
        if (frame.firstNonFinite().isPresent() || Arrays.equals(frame.rgb(), new byte[frame.rgb().length])) {
            throw new MachineException(
                    renderer.device().renderer() + " drew a broken frame. Try a newer driver, or --device software.");
        }
    }

    private static Film film() {
        Curve zero = Curve.constant(0);
        StagedWeather fair = StagedWeather.FAIR;
        StagedWeather.Air clear = new StagedWeather.Air(Optional.of(zero), Optional.empty(), Optional.empty());
        Scene scene = new Scene(
                "trial",
                Time.ofSeconds(43_200),
                Vec2.ZERO,
                new StagedWeather(fair.base(), fair.wind(), fair.swell(), clear, List.of()),
                StagedHeavens.BY_THE_CLOCK,
                List.of(),
                List.of(),
                List.of(),
                StagedCast.NONE);
        ClockMap clock = ClockMap.realTime(Time.ofSeconds(0));
        CameraTrack camera =
                new CameraTrack(Motion.fixed(new Vec3(0, 9, 0)), new Aim.Angles(zero, zero), zero, Curve.constant(35));
        Shot shot = new Shot(
                "trial",
                scene.name(),
                1,
                clock,
                clock,
                camera,
                zero,
                List.of(),
                List.of(),
                Optics.PINHOLE,
                Edit.CUTS,
                Look.PLAIN,
                Titles.NONE,
                List.of());
        return new Film(SIZE, SIZE, new FrameRate(30, 1), 1, List.of(), List.of(scene), List.of(shot), Mastering.NONE);
    }
}
