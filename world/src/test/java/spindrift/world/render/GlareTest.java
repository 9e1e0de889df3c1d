package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.View;
import spindrift.engine.render.ViewTargets;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.render.SkyRenderer;
import spindrift.world.state.SceneSnapshot;

@Tag("gl")
class GlareTest {
    private static final Vec3 SUN = Sun.directionAt(15.5 * 3600);
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(160, 90), Quality.DRAFT);

    private static GlScope scope;
    private static SkyRenderer sky;
    private static ViewTargets targets;
    private static Target glare;

    @BeforeAll
    static void open() {
        TestRenderer.CONTEXT.checkErrors();
        scope = new GlScope();
        sky = new SkyRenderer(scope, new BakeCache(TestRenderer.CACHE.resolve("bakes")));
        glare = Target.of(scope, 160, 90, Format.RGBA32F);
        targets = ViewTargets.create(scope, SETTINGS, glare);
    }

    @AfterAll
    static void close() {
        scope.close();
    }

    private static TestScene facingTheSun(double turnDeg) {
        return new TestScene().cover(0).camera(9, SUN.flat().bearingDeg() + turnDeg, SUN.elevationDeg(), 24);
    }

    /** Returns the sum of the glare's red channel. */
    private static double glareOf(TestScene scene) {
        SceneSnapshot snapshot = scene.state().samples().get(0);
        View view = new CameraView(snapshot.locationM(), snapshot.camera(), SETTINGS.size(), Vec2.ZERO);
        PreparedFeature prepared =
                sky.prepare(snapshot.seed(), snapshot.clocks(), snapshot.sky(), snapshot.eyeM(), Optional.empty());
        RenderContext context = new RenderContext(targets, view, FlashLevel.DARK, pass -> {});
        prepared.draw(RenderPhase.ENVIRONMENT, context);
        targets.buffers().clear();
        glare.clear();
        prepared.draw(RenderPhase.GLARE, context);
        float[] rgba = glare.texture().download();
        return IntStream.range(0, rgba.length / 4).mapToDouble(i -> rgba[4 * i]).sum();
    }

    @Test
    void glareVanishesUnderAStormBehindOneAndAtNight() {
        double clear = glareOf(facingTheSun(0));
        Vec2 sunward = SUN.flat().times(5500 / SUN.flat().length());

        assertThat(clear).isGreaterThan(10);
        assertThat(glareOf(facingTheSun(0).storm(1, 0, 0))).isZero();
        assertThat(glareOf(facingTheSun(0).storm(1, sunward.x(), sunward.z()))).isLessThan(0.02 * clear);
        assertThat(glareOf(facingTheSun(0).night(0.5))).isZero();
    }

    @Test
    void glareFollowsTheFractionOfTheSunAboveTheHorizon() {
        DoubleUnaryOperator atRadii = radii -> {
            double elevationDeg = Math.toDegrees(Math.asin(Earth.horizonSine(9) + radii * Sun.ANGULAR_RADIUS));
            SunAndMoon sunAndMoon = SunAndMoon.of(Vec3.ofBearing(270, elevationDeg), 0);
            return glareOf(new TestScene().cover(0).sunAndMoon(sunAndMoon).camera(9, 270, 5, 24));
        };

        // Half a radius either side of the edge, the segments are 0.196 and 0.804 of the disc. The air differs a
        // little.
        assertThat(atRadii.applyAsDouble(-0.5) / atRadii.applyAsDouble(0)).isCloseTo(0.196 / 0.5, withinPercentage(10));
        assertThat(atRadii.applyAsDouble(-1.01)).isZero();
    }

    @Test
    void raysStillReachTheImageWhenTheSunIsJustOutsideIt() {
        assertThat(glareOf(facingTheSun(55).cover(0.2))).isPositive();
    }
}
