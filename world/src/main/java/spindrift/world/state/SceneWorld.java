package spindrift.world.state;

import java.util.Comparator;
import java.util.List;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec2;
import spindrift.engine.noise.Hash;
import spindrift.engine.time.Clocks;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.ocean.foam.FoamPast;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.surface.Sea;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.weather.Weather;
import spindrift.world.film.Latch;
import spindrift.world.film.Scene;
import spindrift.world.film.StagedWeather;

/** What a scene's sky and sea are doing at any time from its start. */
final class SceneWorld {
    private static final double PEAK_STRENGTH = 1;

    private final Scene scene;
    private final StagedWeather staged;
    private final long seed;
    private final WindRun windRun;
    private final TickCache<FoamTick> foamTicks = new TickCache<>(FoamTick.MEMORY + 1, this::foamTick);

    SceneWorld(Scene scene, long seed) {
        this.scene = scene;
        this.staged = scene.weather();
        this.seed = seed;
        this.windRun = new WindRun(staged.wind(), scene.start());
    }

    /** The whole of a frame's weight. {@code actionBefore} is the action time of the frame before. */
    Sample sample(CameraPose camera, Time action, Time sky, Time actionBefore) {
        Clocks clocks = new Clocks(
                scene.start().plus(action).seconds(), scene.start().plus(sky).seconds());
        Sea sea = new Sea(
                seaStateAt(action), bearing(staged.wind().fromDeg(), 0), FoamPast.at(clocks.actionS(), foamTicks::at));
        List<Bolt> bolts = scene.latches().stream()
                .filter(latch -> latch.litAt(action, actionBefore))
                .map(this::bolt)
                .sorted(Comparator.comparingLong(Bolt::seed))
                .toList();
        return new Sample(1, seed, scene.locationM(), camera, clocks, weatherAt(sky), windRun.at(sky), sea, bolts);
    }

    private Weather weatherAt(Time time) {
        double timeS = heldBeforeStart(time);
        return new Weather(
                staged.wind().speedMps().at(timeS),
                bearing(staged.wind().fromDeg(), timeS),
                staged.cloudCover().at(timeS),
                Weather.FAIR_PRESSURE_HPA);
    }

    private SeaState seaStateAt(Time time) {
        double timeS = heldBeforeStart(time);
        StagedWeather.Wind wind = staged.wind();
        StagedWeather.Swells swell = staged.swell();
        return new SeaState(
                wind.speedMps().at(timeS),
                bearing(wind.fromDeg(), timeS),
                wind.fetchM().at(timeS),
                staged.waveGain().at(timeS),
                new Swell(swell.heightM().at(timeS), swell.periodS().at(timeS), bearing(swell.fromDeg(), timeS)));
    }

    private FoamTick foamTick(long index) {
        Time time = Time.ofFraction(index, FoamTick.PER_SECOND).minus(scene.start());
        return new FoamTick(index, seaStateAt(time), windRun.at(time));
    }

    private Bolt bolt(Latch latch) {
        Vec2 target = latch.targetM();
        long struck =
                Hash.of(Hash.of(seed, "bolt"), scene.start().plus(latch.at()).flicks());
        long shape = Hash.of(struck, Double.doubleToLongBits(target.x()), Double.doubleToLongBits(target.z()));
        return new Bolt(shape, target, weatherAt(latch.at()).cloudCover(), windRun.at(latch.at()), PEAK_STRENGTH);
    }

    private static double heldBeforeStart(Time time) {
        return Math.max(time.seconds(), 0);
    }

    /** From 0 up to 360. */
    static double bearing(Curve degrees, double timeS) {
        double turned = degrees.at(timeS);
        return turned - 360 * Math.floor(turned / 360);
    }
}
