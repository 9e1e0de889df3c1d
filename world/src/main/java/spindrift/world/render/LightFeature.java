package spindrift.world.render;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.gl.GlScope;
import spindrift.engine.light.LightRenderer;
import spindrift.engine.light.LightSurroundings;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderFeature;
import spindrift.sky.weather.WeatherMap;
import spindrift.world.state.SceneSnapshot;

/** The render feature of point and spot lights. It allocates nothing on the device until there is one. */
final class LightFeature implements RenderFeature<SceneSnapshot> {
    /** Lights are this much dimmer in the image by day, when the camera is exposed for the sun. */
    private static final double DAY_EXPOSURE = 0.08;

    /** The sines of the sun's elevation between which that changes. */
    private static final double NIGHT_SINE = -0.1;

    private static final double DAY_SINE = 0.25;

    /** Extinction per metre by clear sea air, and by a downpour. */
    private static final double HAZE_PER_M = 1e-4;

    private static final double RAIN_PER_M = 2.5e-3;

    private final Supplier<LightRenderer> renderer;

    LightFeature(GlScope scope) {
        renderer = Suppliers.memoize(() -> new LightRenderer(scope))::get;
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        List<LocalLight> lights = snapshot.drawList().itemsOf(LocalLight.class);
        return lights.isEmpty()
                ? PreparedFeature.EMPTY
                : renderer.get().prepare(lights, snapshot.eyeM(), surroundingsOf(snapshot));
    }

    private static LightSurroundings surroundingsOf(SceneSnapshot snapshot) {
        WeatherMap weather = snapshot.sky().weather();
        double day = Scalars.smoothstep(
                NIGHT_SINE, DAY_SINE, snapshot.sky().sunAndMoon().sun().y());
        double airPerM =
                HAZE_PER_M + RAIN_PER_M * weather.at(snapshot.eyeM().flat()).rain();
        boolean foggy = weather.fog().strength() > 0;
        return new LightSurroundings(
                StrictMath.pow(DAY_EXPOSURE, day),
                (Vec3 atM) -> airPerM + (foggy ? weather.fog().densityAt(atM) : 0),
                snapshot.sea().foam().windRunM(snapshot.clocks().actionS()),
                0.7 * snapshot.sea().state().significantHeightM(),
                slopeDeviation(snapshot.weather().windSpeedMps()));
    }

    /** Returns the deviation of the sea's slope along one axis (Cox and Munk, 1954), with a floor for swell. */
    private static double slopeDeviation(double windMps) {
        return Math.sqrt((0.003 + 0.00512 * Math.max(windMps, 2)) / 2);
    }
}
