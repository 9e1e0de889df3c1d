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
 * A school of fish.
 *
 * @param inshore whether it seeks the nearest shallows, and not only the nearest water
 * @param depthM the depth of its centre, where the seabed allows
 */
@JsonTypeName("fish")
public record SchoolEntity(
        @JsonProperty("name") String name,
        @JsonProperty("atM") Vec2 atM,
        @JsonProperty("inshore") boolean inshore,
        @JsonProperty("count") int count,
        @JsonProperty("radiusM") double radiusM,
        @JsonProperty("depthM") double depthM,
        @JsonProperty("lengthM") double lengthM,
        @JsonProperty("speedMps") double speedMps)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
            SchoolEntity.class,
            SchoolEntity::parse,
            "fish 'school'",
            "fish 'school', near: 'cove', count: 80, radius: 6, depth: 1.5, length: 0.35, speed: 0.8");

    private static final Limit RADIUS = new Limit("A school's radius", 2, 50, " m");
    private static final Limit DEPTH = new Limit("A school's depth", 0.5, 30, " m");
    private static final Limit LENGTH = new Limit("A fish's length", 0.05, 2, " m");

    private static SchoolEntity parse(WordCall call) {
        String name = Wildlife.name(call);
        WordArguments arguments = call.arguments("near", "at", "count", "radius", "depth", "length", "speed");
        // Spawning fails if the school has no room, which depends on islands that may be staged further down.
        call.checkInScene();
        return new SchoolEntity(
                name,
                Wildlife.area(call, arguments, "near").atM(),
                arguments.optional("near").isPresent(),
                Wildlife.count(arguments, 80),
                arguments.number("radius", Measure.LENGTH, RADIUS).orElse(6.0),
                arguments.number("depth", Measure.LENGTH, DEPTH).orElse(1.5),
                arguments.number("length", Measure.LENGTH, LENGTH).orElse(0.35),
                arguments.number("speed", Measure.SPEED, Wildlife.SPEED).orElse(0.8));
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        return SchoolActor.of(this, environment);
    }

    @Override
    public SchoolEntity continued(Continuation next) {
        return new SchoolEntity(name, next.position(atM), inshore, count, radiusM, depthM, lengthM, speedMps);
    }
}
