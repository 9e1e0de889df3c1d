package spindrift.actors.entity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.script.Spelling;

/** A scene's actors. Each is spawned once, when it is first needed, so one may be mounted on another that follows it. */
public final class ActorRegistry {
    private final List<Entity> entities;
    private final ActorEnvironment environment;
    private final Map<String, Actor> spawned = new HashMap<>();

    /** The names of the entities that are being spawned. Each is mounted on the next. */
    private final List<String> pending = new ArrayList<>();

    public ActorRegistry(List<Entity> entities, ActorEnvironment environment) {
        this.entities = List.copyOf(entities);
        this.environment = environment;
    }

    /** Returns the actors in the order of their entities. */
    public List<Actor> all() {
        return entities.stream().map(this::actorOf).toList();
    }

    /** Returns the actor of one of the scene's entities. */
    public synchronized Actor actorOf(Entity entity) {
        Actor known = spawned.get(entity.name());
        if (known != null) {
            return known;
        }
        if (pending.contains(entity.name())) {
            String chain = String.join("' is on '", pending.subList(pending.indexOf(entity.name()), pending.size()));
            throw new BadInputException("An actor cannot carry itself, but '" + chain + "' is on '" + entity.name()
                    + "'. Place one in the scene, or on another actor.");
        }
        pending.add(entity.name());
        try {
            Actor actor = entity.spawn(environment);
            spawned.put(entity.name(), actor);
            return actor;
        } finally {
            pending.remove(entity.name());
        }
    }

    /** Returns the actor of this name, on which the entity named {@code owner} is mounted. */
    Actor carrierOf(String owner, String name) {
        return actorOf(entities.stream()
                .filter(entity -> Names.same(entity.name(), name))
                .findFirst()
                .orElseThrow(() -> noSuchActor(owner, name)));
    }

    private BadInputException noSuchActor(String owner, String name) {
        List<String> others = entities.stream()
                .map(Entity::name)
                .filter(other -> !other.equals(owner))
                .toList();
        return new BadInputException("'" + owner + "' is on '" + name + "', but this scene has no such actor."
                + Spelling.suggestion(name, others)
                + (others.isEmpty() ? "" : " It has " + Spelling.listing(others) + "."));
    }
}
