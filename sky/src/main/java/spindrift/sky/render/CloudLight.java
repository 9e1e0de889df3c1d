package spindrift.sky.render;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.sky.atmosphere.NightFill;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.BakedLightDirection;
import spindrift.sky.state.SkyState;

/**
 * The lighting of the clouds, and the look of the high cloud deck: the uniforms of cloud_light.glsl and deck.glsl.
 *
 * @param ground the clear sky at sea level
 * @param slotShares the weight of each {@link BakedLightDirection#slot} in the baked light
 */
record CloudLight(
        long seed, double skyS, SkyState sky, SkyLighting daylight, SkyTable.Means ground, Vec2 eyeM, Vec3 slotShares)
        implements Uniforms {

    /** The periods of the deck's noise. Each octave is rotated, so that their tiles never line up. */
    private static final List<Double> SHEET_PERIODS_M = List.of(91_000.0, 17_000.0, 4100.0);

    /** The time in which the edge noise scrolls upwards by one period. */
    private static final double NOISE_SCROLL_S = 1200;

    /** In a time-lapse, shadows are blurred to their mean when they move this far between frames. */
    private static final double BLURRED_M = 450;

    /** In such a time-lapse, clouds lose this much of the night's key light. They would flicker against the dark sky. */
    private static final double TIME_LAPSE_KEY_LOSS = 0.7;

    /** The tint of skylight near a storm, where cloud has removed most of its blue. */
    private static final Rgb STORM_LIGHT = new Rgb(0.76, 1.03, 1.26);

    /** The irradiance from the key light's side of an overcast sky, relative to that sky's radiance. */
    private static final double DAY_BRIGHT_SIDE = 3.3;

    private static final double NIGHT_BRIGHT_SIDE = 7;

    /** At night, this much of the key light reaches the clouds under a closed deck, so that they keep their shape. */
    private static final double NIGHT_KEY_UNDER_DECK = 0.3;

    /** The fraction of the key light that comes round a fair-weather cloud. */
    private static final double DAY_DIFFUSED = 0.12;

    private static final double NIGHT_DIFFUSED = 0.22;

    /**
     * The night sky is darkest overhead, so these multiples of its glow at the horizon are added to the skylight: at sea
     * level under a clear sky and an overcast one, and on clouds.
     */
    private static final double CLEAR_GLOW = 0.5;

    private static final double OVERCAST_GLOW = 0.2;
    private static final double CLOUD_GLOW = 0.35;

    /** Returns the mean radiance on level sea, before a storm's shelf cloud dims it. */
    Rgb ambient() {
        Rgb open = ground.skylight()
                .mix(daylight.overcastRadiance().times(0.8), Math.max(0.45 * cover(), daylight.overcast()));
        Rgb filled =
                open.plus(daylight.glow().horizon().times(Scalars.mix(CLEAR_GLOW, OVERCAST_GLOW, daylight.overcast())));
        return filled.mix(STORM_LIGHT.times(filled.luminance()), 0.8 * daylight.storminess());
    }

    /** Returns the key light that diffuses through overcast: a broad glow on that side of the sky. */
    Rgb diffusedSunlight() {
        SkyLighting.KeyLight key = daylight.seaKey();
        double brightSide = Scalars.mix(DAY_BRIGHT_SIDE, NIGHT_BRIGHT_SIDE, daylight.darkness());
        double risen =
                key.weight() * Scalars.smoothstep(-0.15, 0, key.direction().y());
        Rgb clear = key.irradiance().times(Scalars.mix(DAY_DIFFUSED, NIGHT_DIFFUSED, daylight.darkness()));
        return clear.mix(daylight.overcastRadiance().times(brightSide * risen), daylight.overcast());
    }

    /** Returns the key light's irradiance on an unshadowed cloud at a height. */
    private Rgb lightAt(double heightM) {
        return daylight.cloudKeyAt(heightM).times(1 - TIME_LAPSE_KEY_LOSS * blur() * daylight.darkness());
    }

    /** Returns 1 near sunrise and sunset, and 0 by day. */
    private static double lowSunFactor(Vec3 key) {
        return Scalars.smoothstep(0.35, 0.08, key.y());
    }

    /** Returns how far a time-lapse is too fast to follow single clouds, from 0 to 1. */
    private double blur() {
        return Scalars.smoothstep(
                0, BLURRED_M, sky.blurS() * sky.weather().calm().windSpeedMps());
    }

    private double cover() {
        return sky.weather().calm().cloudCover();
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("sky/cloud_field.vert", "sky/cloud_field.frag", "sky/deck.glsl");
        double overcast = daylight.overcast();
        double open = Scalars.mix((1 - overcast) * (1 - overcast), 1, NIGHT_KEY_UNDER_DECK * daylight.darkness());
        Vec3 key = daylight.cloudKeyDirection();
        Rgb overcastLight = daylight.overcastRadiance().times(1.1);
        Rgb nightFill = daylight.glow().horizon().times(CLOUD_GLOW * (1 - overcast));
        double sunshine = StrictMath.pow(
                1 - 0.99 * cover(),
                Scalars.mix(0.6, 3, lowSunFactor(daylight.seaKey().direction())));
        program.set("sunDirection", key)
                .set("lowSun", lowSunFactor(key))
                .set("lowSunlight", lightAt(900).times(open))
                .set("highSunlight", lightAt(2600).times(Scalars.mix(open, 1 - overcast, 0.6)))
                .set("deckSunlight", lightAt(SkyLighting.DECK_HEIGHT_M))
                .set("topSunlight", lightAt(SkyLighting.HIGHEST_CLOUD_M).times(1 - 0.85 * overcast))
                .set(
                        "skylight",
                        ground.skylight()
                                .mix(overcastLight, Math.max(0.1 * cover(), overcast))
                                .plus(nightFill))
                .set("underlight", ground.horizon())
                .set("overcastRadiance", daylight.overcastRadiance())
                .set("overcast", overcast)
                .set("afterglowDirection", NightFill.of(daylight).direction())
                .set("darkness", daylight.darkness())
                .set("meanSunshine", sunshine * (1 - overcast))
                .set("shadowBlur", blur())
                .set("slotShares", slotShares)
                .set("noiseScroll", Scalars.fract(skyS / NOISE_SCROLL_S))
                .set("deckHeight", SkyLighting.DECK_HEIGHT_M)
                .set("deckThreshold", 2.6 - 2.6 * cover() - 2.9 * overcast * overcast);
        RandomStream random = new RandomStream(Hash.of(seed, "deck"));
        for (int i = 0; i < SHEET_PERIODS_M.size(); i++) {
            double periodM = SHEET_PERIODS_M.get(i);
            Vec2 place = eyeM.minus(sky.windRunM()).plus(new Vec2(random.unit(), random.unit()).times(periodM));
            program.set("deckTiling[" + i + "]", new Tiling(place, random.direction(), periodM, 0.75 * periodM));
        }
    }
}
