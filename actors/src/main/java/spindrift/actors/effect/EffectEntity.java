package spindrift.actors.effect;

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
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Rgb;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/**
 * Smoke, fire or thrown water, as the script describes it. Its times are the scene's.
 *
 * @param fromS when it starts. Without it, a burst happens at 0, and any other kind has always run
 * @param toS when it stops emitting. What it has emitted lives on
 * @param size a factor on its lengths. Its times scale by the root of that
 * @param strength from 0 to 1: a factor on its density and light
 * @param pitchDeg with the yaw, its direction relative to its mount. Without it, it points straight up
 */
@JsonTypeName("effect")
public record EffectEntity(
        @JsonProperty("name") String name,
        @JsonProperty("effect") EffectKind kind,
        @JsonProperty("mount") Mount mount,
        @JsonProperty("fromS") Optional<Double> fromS,
        @JsonProperty("toS") Optional<Double> toS,
        @JsonProperty("size") double size,
        @JsonProperty("strength") Curve strength,
        @JsonProperty("colour") Optional<Rgb> colour,
        @JsonProperty("yawDeg") Curve yawDeg,
        @JsonProperty("pitchDeg") Optional<Curve> pitchDeg)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
                    EffectEntity.class,
                    EffectEntity::parse,
                    "effect 'stack', kind: 'smoke', at: [0, 9, -40], from: 1.s, to: 5.s, size: 2",
                    "effect 'gun', kind: 'flash', on: 'tern', at: [3, 2.5, 0], yaw: 90, pitch: 5, from: 2.s")
            .withMaxPerScene(2000);

    private static final Limit SIZE = new Limit("An effect's size", 0.05, 50, "");
    private static final Limit STRENGTH = new Limit("An effect's strength", 0, 1, "");

    private static EffectEntity parse(WordCall call) {
        String name = call.value("An effect's name").name();
        WordArguments arguments =
                call.arguments("kind", "at", "on", "node", "from", "to", "size", "strength", "colour", "yaw", "pitch");
        EffectKind kind = arguments.required("kind").choice(EffectKind.class);
        Optional<Curve> yawDeg = arguments.curve("yaw", Measure.ANGLE, Limit.BEARING);
        boolean aimed = kind == EffectKind.FLASH || yawDeg.isPresent();
        EffectEntity effect = new EffectEntity(
                name,
                kind,
                Mount.parse(call, arguments),
                arguments.number("from", Measure.TIME, Limit.TIME),
                arguments.number("to", Measure.TIME, Limit.TIME),
                arguments.number("size", Measure.PLAIN, SIZE).orElse(1.0),
                arguments.curve("strength", Measure.PLAIN, STRENGTH).orElse(Curve.constant(1)),
                arguments.optional("colour").map(ScriptValue::colour),
                yawDeg.orElse(Curve.constant(0)),
                arguments
                        .curve("pitch", Measure.ANGLE, Limit.PITCH)
                        .or(() -> Optional.of(Curve.constant(0)).filter(level -> aimed)));
        if (effect.endS() <= effect.startS()) {
            throw new BadInputException("An effect's 'to:' must be after its start, at " + Limit.format(effect.startS())
                    + " s, but it is " + Limit.format(effect.endS()) + " s.");
        }
        return effect;
    }

    /** Returns when it starts, which is negative infinity if it has always run. */
    public double startS() {
        return fromS.orElse(kind.isBurst() ? 0 : Double.NEGATIVE_INFINITY);
    }

    /** Returns when it stops emitting, which may be infinite. */
    public double endS() {
        return toS.orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        return new EffectActor(this, mount.attach(name, environment), environment);
    }

    @Override
    public boolean solid() {
        return false;
    }

    @Override
    public EffectEntity continued(Continuation next) {
        Optional<Double> startS = Optional.of(startS()).filter(Double::isFinite);
        return new EffectEntity(
                name,
                kind,
                next.mount(mount),
                startS.map(next::time),
                toS.map(next::time),
                size,
                next.curve(strength),
                colour,
                next.curve(yawDeg),
                pitchDeg.map(next::curve));
    }
}
