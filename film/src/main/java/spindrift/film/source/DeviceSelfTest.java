package spindrift.film.source;

import java.util.Arrays;
import java.util.List;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.Edit;
import spindrift.film.Film;
import spindrift.film.GradeCurves;
import spindrift.film.Mastering;
import spindrift.film.Optics;
import spindrift.film.Scene;
import spindrift.film.Shot;
import spindrift.film.title.Titles;

/** Tests a device by drawing a small, simple frame. */
public final class DeviceSelfTest {
    public static final FrameSize SIZE = new FrameSize(64, 36);

    private DeviceSelfTest() {}

    /** Draws the test frame, and throws {@link MachineException} if it is black or has non-finite pixels. */
    public static void run(FrameSourceType type, FrameRenderer renderer) {
        type.selfTestScene().ifPresent(scene -> draw(type.open(filmOf(scene)).stateAt(0), renderer));
    }

    private static void draw(FrameState state, FrameRenderer renderer) {
        Frame frame = renderer.submit(state, RenderSettings.of(SIZE, Quality.STANDARD))
                .await();
        if (frame.firstNonFinite().isPresent() || Arrays.equals(frame.rgb(), new byte[frame.rgb().length])) {
            throw new MachineException(
                    renderer.device().renderer() + " drew a broken frame. Try a newer driver, or --device software.");
        }
    }

    private static Film filmOf(Scene scene) {
        Curve zero = Curve.constant(0);
        ClockMap clock = ClockMap.realTime(Time.ofSeconds(0));
        CameraTrack camera =
                new CameraTrack(Motion.fixed(new Vec3(0, 9, 0)), new Aim.Angles(zero, zero), zero, Curve.constant(35));
        Shot shot = new Shot(
                scene.name(),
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
                GradeCurves.NEUTRAL,
                Titles.NONE,
                List.of(),
                Shot.EVERYTHING,
                Shot.CENTRED,
                Shot.NO_CHART);
        return new Film(SIZE, SIZE, new FrameRate(30, 1), 1, List.of(), List.of(scene), List.of(shot), Mastering.NONE);
    }
}
