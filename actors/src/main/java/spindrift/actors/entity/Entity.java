package spindrift.actors.entity;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import spindrift.core.ground.Clearing;

/**
 * One named object of a scene, as the script describes it. It is a record that is saved with the film, with a
 * {@code JsonTypeName} and a {@code JsonProperty} on each component. Its positions are relative to the scene's origin.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public interface Entity {
    String name();

    /** Creates the actor that moves and draws this entity. */
    Actor spawn(ActorEnvironment environment);

    /** Returns the entity as it goes on in a later scene, with its times and positions converted. */
    Entity continued(Continuation next);

    /** Rejects a time of the scene that the actor cannot reach. {@code subject} starts the message. */
    default void checkSceneTime(String subject, double sceneS) {}

    /** Returns whether a camera could run into it. */
    default boolean solid() {
        return true;
    }

    /** Returns the clearings that it needs. */
    default List<Clearing> clearings() {
        return List.of();
    }
}
