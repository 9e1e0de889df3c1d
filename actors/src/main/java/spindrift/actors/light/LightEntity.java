package spindrift.actors.light;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Optional;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Continuation;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.entity.Mount;
import spindrift.actors.script.WordCall;
import spindrift.core.curve.Curve;
import spindrift.core.curve.RgbCurve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Rgb;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/**
 * A point or spot light, as the script describes it. Its curves are in the scene's time.
 *
 * @param power its strength, where 1 is a street lamp
 * @param sizeM the diameter of its source
 * @param glow a factor on its bulb and halo
 * @param beam a factor on the light that the air scatters from it
 */
@JsonTypeName("light")
public record LightEntity(
        @JsonProperty("name") String name,
        @JsonProperty("mount") Mount mount,
        @JsonProperty("colour") RgbCurve colour,
        @JsonProperty("power") Curve power,
        @JsonProperty("rangeM") Optional<Curve> rangeM,
        @JsonProperty("sizeM") Curve sizeM,
        @JsonProperty("cone") Optional<LightCone> cone,
        @JsonProperty("glow") Curve glow,
        @JsonProperty("beam") Curve beam,
        @JsonProperty("shadows") boolean shadows)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
                    LightEntity.class,
                    LightEntity::parse,
                    "light 'lamp', at: [0, 5, -20], colour: '#ffb060', power: 1, range: 40",
                    "light 'search', on: 'tern', node: 'Searchlight', cone: 12, yaw: 30, pitch: -5, beam: true")
            .withMaxPerScene(10_000);

    private static final Limit POWER = new Limit("A light's power", 0, 1_000_000, "");
    private static final Limit RANGE = new Limit("A light's range", 0.1, LightActor.MAX_RANGE_M, " m");
    private static final Limit SIZE = new Limit("A light's size", 0.01, 100, " m");
    private static final Limit CONE = new Limit("A light's cone", 0.5, 180, " degrees");
    private static final Limit GLOW = new Limit("A light's glow", 0, 100, "");
    private static final Limit BEAM = new Limit("A light's beam", 0, 100, "");
    private static final double DEFAULT_SIZE_M = 0.25;

    /**
     * A spot light's cone. Its direction is relative to the light's mount.
     *
     * @param angleDeg the full angle
     */
    public record LightCone(
            @JsonProperty("angleDeg") Curve angleDeg,
            @JsonProperty("yawDeg") Curve yawDeg,
            @JsonProperty("pitchDeg") Curve pitchDeg) {}

    private static LightEntity parse(WordCall call) {
        String name = call.value("A light's name").name();
        WordArguments arguments = call.arguments(
                "at", "on", "node", "colour", "power", "range", "size", "cone", "yaw", "pitch", "glow", "beam",
                "shadows");
        return new LightEntity(
                name,
                Mount.parse(call, arguments),
                arguments.optional("colour").map(ScriptValue::colourCurve).orElse(RgbCurve.constant(Rgb.WHITE)),
                arguments.curve("power", Measure.PLAIN, POWER).orElse(Curve.constant(1)),
                arguments.curve("range", Measure.LENGTH, RANGE),
                arguments.curve("size", Measure.LENGTH, SIZE).orElse(Curve.constant(DEFAULT_SIZE_M)),
                parseCone(arguments),
                arguments.optional("glow").map(value -> value.factor(GLOW)).orElse(Curve.constant(1)),
                arguments.optional("beam").map(value -> value.factor(BEAM)).orElse(Curve.constant(0)),
                arguments.optional("shadows").map(ScriptValue::bool).orElse(false));
    }

    private static Optional<LightCone> parseCone(WordArguments arguments) {
        Optional<Curve> angleDeg = arguments.curve("cone", Measure.ANGLE, CONE);
        Optional<Curve> yawDeg = arguments.curve("yaw", Measure.ANGLE, Limit.BEARING);
        Optional<Curve> pitchDeg = arguments.curve("pitch", Measure.ANGLE, Limit.PITCH);
        if (angleDeg.isEmpty() && (yawDeg.isPresent() || pitchDeg.isPresent())) {
            throw new BadInputException("'yaw:' and 'pitch:' aim a spot light. Give its angle too, like: cone: 30");
        }
        return angleDeg.map(
                angle -> new LightCone(angle, yawDeg.orElse(Curve.constant(0)), pitchDeg.orElse(Curve.constant(0))));
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        return new LightActor(this, mount.attach(name, environment));
    }

    @Override
    public boolean solid() {
        return false;
    }

    @Override
    public LightEntity continued(Continuation next) {
        return new LightEntity(
                name,
                next.mount(mount),
                next.colour(colour),
                next.curve(power),
                rangeM.map(next::curve),
                next.curve(sizeM),
                cone.map(spot ->
                        new LightCone(next.curve(spot.angleDeg), next.curve(spot.yawDeg), next.curve(spot.pitchDeg))),
                next.curve(glow),
                next.curve(beam),
                shadows);
    }
}
