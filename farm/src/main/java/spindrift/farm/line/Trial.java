package spindrift.farm.line;

import spindrift.world.state.FrameSourceType;
import spindrift.world.state.FrameSources;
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
import spindrift.world.film.Shot;
import spindrift.world.film.StagedCast;
import spindrift.world.film.StagedHeavens;
import spindrift.world.film.StagedWeather;
import spindrift.world.film.Titles;
import spindrift.world.film.WorldScene;
import spindrift.world.state.Timeline;

/** Tests a device by drawing a small, simple frame. */
public final class Trial {
    public static final FrameSize SIZE = new FrameSize(64, 36);

    private Trial() {}

    /** Draws the test frame, and throws {@link MachineException} if it is black or has non-finite pixels. */
    public static void draw(FrameRenderer renderer) {
        FrameSourceType type = FrameSources.all().get(0);
        Frame frame = renderer.submit(type.open(type.selfTestFilm()).stateAt(0), RenderSettings.of(SIZE, Quality.STANDARD))
                .await();
        if (frame.firstNonFinite().isPresent() || Arrays.equals(frame.rgb(), new byte[frame.rgb().length])) {
            throw new MachineException(
                    renderer.device().renderer() + " drew a broken frame. Try a newer driver, or --device software.");
        }
    }
}
