package spindrift.ocean.render;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import spindrift.core.cache.BakeCache;
import spindrift.core.device.DeviceChoice;
import spindrift.core.math.Rgb;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.spectrum.SeaState;

/** Gives each test a context, and a sea to draw in it. */
abstract class OceanGlFixture {
    static final BakeCache CACHE =
            new BakeCache(Path.of(System.getProperty("spindrift.root"), "target/test-cache/bakes"));

    final GlContext context = GlContext.open(DeviceChoice.AUTO);
    final GlScope scope = new GlScope();

    @AfterEach
    void close() {
        context.checkErrors();
        scope.close();
        context.close();
    }

    Program bake() {
        return new Program(scope, Program.PLAIN, "ocean/amplitudes.comp");
    }

    static FoamTimeline steadyPast(SeaState state, double actionS) {
        Vec2 windMps = Vec2.ofBearing(state.windFromDeg() + 180).times(state.windSpeedMps());
        return FoamTimeline.at(actionS, index -> new FoamTick(index, state, windMps.times(FoamTick.actionS(index))));
    }

    static FoamTimeline lastTicks(FoamTimeline past, int count) {
        return new FoamTimeline(
                past.ticks().subList(past.ticks().size() - count, past.ticks().size()));
    }

    /** Even light from the whole sky, with no sun and no haze. */
    Lighting skylight(double radiance) {
        return lighting(radiance, Rgb.BLACK);
    }

    /** A sun 45° high in the north, in a black sky. */
    Lighting sunlight() {
        return lighting(0, Rgb.WHITE);
    }

    private Lighting lighting(double radiance, Rgb sunlight) {
        Texture even = new Texture(scope, Format.RGBA16F, 1, 1, Sampling.CLAMPED);
        even.upload(new float[] {(float) radiance, (float) radiance, (float) radiance, 1});
        Texture clear = new Texture(scope, Format.RGBA16F, 1, 1, Sampling.CLAMPED);
        clear.upload(new float[] {1, 1, 1, 1});
        return new Lighting(
                Vec3.ofBearing(0, 45),
                sunlight,
                Rgb.BLACK,
                Rgb.WHITE.times(radiance),
                new Haze(even, 0, Rgb.BLACK, 0, 0, new Vec3(1, 1, 1)),
                new Flashes(List.of(), Vec3.ZERO),
                even,
                clear,
                Tiling.square(Vec2.ZERO, 1),
                0,
                0,
                List.of());
    }
}
