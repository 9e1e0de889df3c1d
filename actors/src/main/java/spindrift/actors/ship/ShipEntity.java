package spindrift.actors.ship;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Optional;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.motion.Steering;
import spindrift.core.math.Vec2;

/**
 * A floating body, as the script describes it.
 *
 * @param lengthM the length that its hull is scaled to
 * @param model a user's model, which replaces the hull's built-in one
 */
@JsonTypeName("ship")
public record ShipEntity(
        @JsonProperty("name") String name,
        @JsonProperty("hull") Hull hull,
        @JsonProperty("lengthM") double lengthM,
        @JsonProperty("start") Start start,
        @JsonProperty("steering") Steering steering,
        @JsonProperty("looks") Optional<ModelPlacement> model,
        @JsonProperty("ghost") boolean ghost)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
                    ShipEntity.class,
                    ShipBlock::parse,
                    "ship('tern') { start at: [0, -60], heading: 90, speed: 6 }",
                    "ship('skiff', hull: 'rowboat', length: 4) { start at: [0, -20] }")
            .withBlock(ShipBlock.WORDS);

    /** A ship's initial state, with its position relative to the scene's origin. */
    public record Start(
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("headingDeg") double headingDeg,
            @JsonProperty("speedMps") double speedMps) {}

    /** Returns a body that only drifts. */
    public static ShipEntity adrift(
            String name, double lengthM, Vec2 atM, double headingDeg, Optional<ModelPlacement> model) {
        return new ShipEntity(name, Hull.CRATE, lengthM, new Start(atM, headingDeg, 0), Steering.NONE, model, false);
    }

    @Override
    public ShipActor spawn(ActorEnvironment environment) {
        return new ShipActor(this, environment);
    }

    @Override
    public void checkSceneTime(String subject, double sceneS) {
        ShipActor.requireWithinLimit(subject, sceneS);
    }
}
