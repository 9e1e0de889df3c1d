package spindrift.actors.lighthouse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Continuation;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.script.WordCall;
import spindrift.core.curve.Curve;
import spindrift.core.ground.Clearing;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/**
 * A lighthouse, as the script describes it. It stands on the land, or on a base in the sea.
 *
 * @param heightM the height of its light above its door
 * @param paint the colour of its bands, roof and door
 * @param headingDeg the bearing that its door faces. With none, it is turned to fit the ground
 * @param house whether it has a keeper's house. With none, it has one where there is room
 */
@JsonTypeName("lighthouse")
public record LighthouseEntity(
        @JsonProperty("name") String name,
        @JsonProperty("atM") Vec2 atM,
        @JsonProperty("heightM") double heightM,
        @JsonProperty("style") TowerStyle style,
        @JsonProperty("paint") Rgb paint,
        @JsonProperty("headingDeg") Optional<Double> headingDeg,
        @JsonProperty("house") Optional<Boolean> house,
        @JsonProperty("optic") Optic optic)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
                    LighthouseEntity.class,
                    LighthouseEntity::parse,
                    "lighthouse 'point', at: headland('cove', bearing: 200)",
                    "lighthouse 'rock', at: [0, -200], height: 30, style: 'stone', beams: 4, period: 20.s")
            .withMaxPerScene(32);

    private static final Limit HEIGHT = new Limit("A lighthouse's height", 8, 80, " m");
    private static final Limit BEAMS = new Limit("A lighthouse's number of beams", 0, 8, "");
    private static final Limit PERIOD = new Limit("The period of a lighthouse's turn", 0.5, 86_400, " s");
    private static final Limit POWER = new Limit("A lighthouse's power", 0, 100, "");
    private static final Limit LIT = new Limit("A lighthouse's 'lit:'", 0, 1, "");
    private static final Rgb DEFAULT_PAINT = new Rgb(0.24, 0.02, 0.012);
    private static final Rgb DEFAULT_LIGHT = new Rgb(1, 0.8, 0.52);
    private static final double DEFAULT_HEIGHT_M = 22;
    private static final double DEFAULT_PERIOD_S = 12;
    private static final long DEFAULT_BEAMS = 2;

    /** Trees are kept this far from the tower's foot, which leaves room for the house on any side. */
    private static final double GROUNDS_M = 15;

    /**
     * The lamp and its turning lens.
     *
     * @param periodS the time of one clockwise turn
     * @param yawDeg the bearing of the first beam when the scene starts
     * @param power a factor on the standard lamp
     * @param lit how far the lamps are on, from 0 to 1. With none, they come on at dusk
     */
    public record Optic(
            @JsonProperty("beams") int beams,
            @JsonProperty("periodS") double periodS,
            @JsonProperty("yawDeg") double yawDeg,
            @JsonProperty("pitchDeg") double pitchDeg,
            @JsonProperty("colour") Rgb colour,
            @JsonProperty("power") Curve power,
            @JsonProperty("lit") Optional<Curve> lit) {}

    private static LighthouseEntity parse(WordCall call) {
        String name = call.value("A lighthouse's name").name();
        WordArguments arguments = call.arguments(
                "at", "height", "style", "paint", "heading", "house", "beams", "period", "yaw", "pitch", "colour",
                "power", "lit");
        long beams = arguments.optional("beams").map(ScriptValue::whole).orElse(DEFAULT_BEAMS);
        Optic optic = new Optic(
                (int) BEAMS.check((double) beams),
                arguments.number("period", Measure.TIME, PERIOD).orElse(DEFAULT_PERIOD_S),
                arguments.number("yaw", Measure.ANGLE, Limit.BEARING).orElse(0.0),
                arguments.number("pitch", Measure.ANGLE, Limit.PITCH).orElse(0.0),
                arguments.optional("colour").map(ScriptValue::colour).orElse(DEFAULT_LIGHT),
                arguments.curve("power", Measure.PLAIN, POWER).orElse(Curve.constant(1)),
                arguments.optional("lit").map(value -> value.factor(LIT)));
        return new LighthouseEntity(
                name,
                arguments.atOrOrigin(),
                arguments.number("height", Measure.LENGTH, HEIGHT).orElse(DEFAULT_HEIGHT_M),
                arguments
                        .optional("style")
                        .map(value -> value.choice(TowerStyle.class))
                        .orElse(TowerStyle.BANDED),
                arguments.optional("paint").map(ScriptValue::colour).orElse(DEFAULT_PAINT),
                arguments.number("heading", Measure.ANGLE, Limit.BEARING),
                arguments.optional("house").map(ScriptValue::bool),
                optic);
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        Supplier<LighthouseSite> site = Suppliers.memoize(() -> LighthouseSite.of(this, environment))::get;
        return new LighthouseActor(this, site, environment);
    }

    @Override
    public List<Clearing> clearings() {
        return List.of(
                new Clearing(atM, new TowerShape(heightM).terraceRadiusM() + GROUNDS_M, Clearing.ClearingKind.MEADOW));
    }

    @Override
    public LighthouseEntity continued(Continuation next) {
        Optic turned = new Optic(
                optic.beams,
                optic.periodS,
                optic.yawDeg + 360 * Scalars.fract(next.elapsedS() / optic.periodS),
                optic.pitchDeg,
                optic.colour,
                next.curve(optic.power),
                optic.lit.map(next::curve));
        return new LighthouseEntity(name, next.position(atM), heightM, style, paint, headingDeg, house, turned);
    }
}
