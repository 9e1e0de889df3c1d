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
 * A flock of gulls.
 *
 * @param seekM the distance from {@code atM} within which it finds the highest land to circle over
 * @param heightM the height of its lowest birds, above the highest land that they cross
 * @param roosting the fraction of its time that each bird sits
 */
@JsonTypeName("gulls")
public record FlockEntity(
        @JsonProperty("name") String name,
        @JsonProperty("atM") Vec2 atM,
        @JsonProperty("seekM") double seekM,
        @JsonProperty("count") int count,
        @JsonProperty("radiusM") double radiusM,
        @JsonProperty("heightM") double heightM,
        @JsonProperty("roosting") double roosting)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
            FlockEntity.class,
            FlockEntity::parse,
            "gulls 'flock'",
            "gulls 'flock', over: 'cove', count: 24, radius: 35, height: 18, roosting: 0.25");

    private static final Limit RADIUS = new Limit("A flock's radius", 15, 500, " m");
    private static final Limit HEIGHT = new Limit("A flock's height", 3, 500, " m");
    private static final Limit ROOSTING = new Limit("The share of time spent roosting", 0, 1, "");

    private static FlockEntity parse(WordCall call) {
        String name = Wildlife.name(call);
        WordArguments arguments = call.arguments("over", "at", "count", "radius", "height", "roosting");
        WordCall.IslandArea area = Wildlife.area(call, arguments, "over");
        return new FlockEntity(
                name,
                area.atM(),
                area.radiusM(),
                Wildlife.count(arguments, 30),
                arguments.number("radius", Measure.LENGTH, RADIUS).orElse(25.0),
                arguments.number("height", Measure.LENGTH, HEIGHT).orElse(10.0),
                arguments.number("roosting", Measure.PLAIN, ROOSTING).orElse(0.25));
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        return FlockActor.of(this, environment);
    }

    @Override
    public FlockEntity continued(Continuation next) {
        return new FlockEntity(name, next.position(atM), seekM, count, radiusM, heightM, roosting);
    }
}
