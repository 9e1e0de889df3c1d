package spindrift.actors.wildlife;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Continuation;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.script.WordCall;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.script.WordArguments;

/**
 * A sea serpent, whose head tops its highest arch over {@code atM} at {@code breachS}.
 *
 * @param turnDeg its turn to starboard in each of its own lengths
 */
@JsonTypeName("leviathan")
public record LeviathanEntity(
        @JsonProperty("name") String name,
        @JsonProperty("atM") Vec2 atM,
        @JsonProperty("headingDeg") double headingDeg,
        @JsonProperty("speedMps") double speedMps,
        @JsonProperty("lengthM") double lengthM,
        @JsonProperty("turnDeg") double turnDeg,
        @JsonProperty("breachS") double breachS)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
            LeviathanEntity.class,
            LeviathanEntity::parse,
            "leviathan 'old-one'",
            "leviathan 'old-one', at: [0, -80], heading: 90, speed: 5, length: 90, turn: 20, breach: 2.s");

    private static final Limit LENGTH = new Limit("A leviathan's length", 10, 300, " m");
    private static final Limit TURN = new Limit("A leviathan's turn", -180, 180, " degrees");

    private static LeviathanEntity parse(WordCall call) {
        String name = Wildlife.name(call);
        WordArguments arguments = call.arguments("at", "heading", "speed", "length", "turn", "breach");
        return new LeviathanEntity(
                name,
                arguments.atOrOrigin(),
                arguments.number("heading", Measure.ANGLE, Limit.BEARING).orElse(0.0),
                arguments.number("speed", Measure.SPEED, Wildlife.SPEED).orElse(5.0),
                arguments.number("length", Measure.LENGTH, LENGTH).orElse(90.0),
                arguments.number("turn", Measure.ANGLE, TURN).orElse(0.0),
                arguments.number("breach", Measure.TIME, Limit.TIME).orElse(2.0));
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        return new LeviathanActor(this, environment, lengthM / LeviathanModel.LENGTH_M);
    }

    @Override
    public LeviathanEntity continued(Continuation next) {
        return new LeviathanEntity(
                name, next.position(atM), headingDeg, speedMps, lengthM, turnDeg, next.time(breachS));
    }
}
