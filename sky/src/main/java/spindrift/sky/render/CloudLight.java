package spindrift.sky.render;

import java.util.List;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec2;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;
import spindrift.sky.atmosphere.Daylight;
import spindrift.sky.atmosphere.SkyTable;

/**
 * What lights the clouds and the high sheet behind them, and what that sheet looks like: the Java side of
 * cloud_light.glsl and deck.glsl.
 *
 * @param ground the clear sky as the sea has it
 * @param oddShare the share of the baked sunlight that the odd step has
 */
record CloudLight(Sky sky, Daylight daylight, SkyTable ground, Vec2 eyeM, double oddShare) implements Uniforms {
    /** The sheet's noise is read at these scales, each turned so that their tiles never line up. */
    private static final List<Double> SHEET_PERIODS_M = List.of(91_000.0, 17_000.0, 4100.0);
    /** Edges boil upwards by one period of their noise in this time. */
    private static final double CHURN_S = 1200;

    /** The mean radiance that lights level sea. */
    Rgb ambient() {
        double cover = sky.weather().cloudCover();
        return ground.skylight().towards(daylight.gloom().times(0.8), Math.max(0.45 * cover, daylight.overcast()));
    }

    /** What a sheet of cloud leaves of the sun: a broad brightness on that side of the sky. */
    Rgb veiledSunlight() {
        return daylight.sunlightAt(0).times(0.12).towards(daylight.gloom().times(3.3), daylight.overcast());
    }

    @Override
    public void applyTo(Program program) {
        double overcast = daylight.overcast();
        double cover = sky.weather().cloudCover();
        double open = (1 - overcast) * (1 - overcast);
        program.set("sunDirection", daylight.sun())
                .set("lowSunlight", daylight.sunlightAt(900).times(open))
                .set("highSunlight", daylight.sunlightAt(2600).times(Scalars.mix(open, 1 - overcast, 0.6)))
                .set("deckSunlight", daylight.sunlightAt(Daylight.DECK_HEIGHT_M))
                .set(
                        "skylight",
                        ground.skylight().towards(daylight.gloom().times(1.1), Math.max(0.1 * cover, overcast)))
                .set("underlight", ground.horizon())
                .set("gloom", daylight.gloom())
                .set("overcast", overcast)
                .set("cover", cover)
                .set("oddShare", oddShare)
                .set("churn", Scalars.fract(sky.skyS() / CHURN_S))
                .set("deckHeight", Daylight.DECK_HEIGHT_M)
                .set("deckThreshold", 2.6 - 2.6 * cover - 2.9 * overcast * overcast);
        RandomStream random = new RandomStream(Hash.of(sky.seed(), "deck"));
        for (int i = 0; i < SHEET_PERIODS_M.size(); i++) {
            double periodM = SHEET_PERIODS_M.get(i);
            Vec2 place = eyeM.minus(sky.windRunM()).plus(new Vec2(random.unit(), random.unit()).times(periodM));
            program.set("deckTiling[" + i + "]", new Tiling(place, random.direction(), periodM, 0.75 * periodM));
        }
    }
}
