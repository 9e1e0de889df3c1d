package spindrift.script.words;

import groovy.lang.Closure;
import groovy.lang.DelegatesTo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Values;
import spindrift.world.film.Latch;
import spindrift.world.film.Limit;
import spindrift.world.film.Scene;
import spindrift.world.film.StagedWeather;

/** The words of a scene. */
public sealed class SceneBlock extends Block permits ShotBlock {
    private static final int SECONDS_PER_DAY = 86_400;

    private final List<Latch> latches = new ArrayList<>();
    private Time start = Time.ofSeconds(SECONDS_PER_DAY / 2.0);
    private Vec2 locationM = Vec2.ZERO;
    private StagedWeather weather = StagedWeather.FAIR;

    SceneBlock() {}

    /** The world's clock at the scene's start. */
    @Word("time '16:30'")
    public void time(Object clock) {
        time(Map.of(), clock);
    }

    /** The world's clock at the scene's start, on a {@code day:}. */
    @Word("time '04:30:02.5', day: 3")
    public void time(Map<String, ?> named, Object clock) {
        claim("time");
        once("time");
        long day = new Arguments("time", named, "day")
                .optional("day", Values::whole)
                .orElse(0L);
        start = Time.ofSeconds(Limit.DAY.check((double) day) * SECONDS_PER_DAY).plus(Values.timeOfDay(clock));
    }

    /** World x and z of the scene's origin. */
    @Word("location 12.km, -4.km")
    public void location(Object x, Object z) {
        location(Arrays.asList(x, z));
    }

    /** World x and z of the scene's origin. */
    @Word("location([-12.km, 4.km])")
    public void location(List<?> position) {
        claim("location");
        once("location");
        locationM = Values.seaPosition("The location", position);
    }

    /** Stages the weather. What is unstated is fair. */
    @Word("weather { wind 10, from: 250; clouds 0.35 }")
    public void weather(@DelegatesTo(WeatherBlock.class) Closure<?> body) {
        claim("weather");
        once("weather");
        weather = Evaluation.current().scope().fill(new WeatherBlock(), body).toWeather();
    }

    /** Adds bolts. */
    @Word("lightning { latch at: 1.s, target: [300, -2500] }")
    public void lightning(@DelegatesTo(LightningBlock.class) Closure<?> body) {
        claim("lightning");
        Evaluation.current().scope().fill(new LightningBlock(latches::add), body);
    }

    /** Refuses a scene's word if the scene is not this block's to change. */
    void claim(String word) {}

    final Scene toScene(String name) {
        return new Scene(name, start, locationM, weather, latches);
    }
}
