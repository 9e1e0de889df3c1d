package spindrift.actors.entity;

import com.google.common.collect.ClassToInstanceMap;
import com.google.common.collect.MutableClassToInstanceMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.script.Spelling;

/** A scene's actors. Each is spawned once, when it is first needed, so one may be mounted on another that follows it. */
public final class ActorRegistry {
    /** The longest chain of mounts. Finding a pose recurses along it. */
    private static final int MAX_MOUNT_DEPTH = 32;

    private final List<Entity> entities;
    private final ActorEnvironment environment;
    private final Map<String, Entity> byNormalisedName = new HashMap<>();
    private final Map<String, Actor> spawned = new HashMap<>();

    private final ClassToInstanceMap<Object> shared = MutableClassToInstanceMap.create();

    /** The number of carriers under each mounted entity, by its name. */
    private final Map<String, Integer> mountDepths = new HashMap<>();

    /** The names of the entities that are being spawned. Each is mounted on the next. */
    private final List<String> pending = new ArrayList<>();

    public ActorRegistry(List<Entity> entities, ActorEnvironment environment) {
        this.entities = List.copyOf(entities);
        this.environment = environment;
        entities.forEach(entity -> byNormalisedName.put(Names.normalised(entity.name()), entity));
    }

    /** Returns the entities of one type, in order. */
    public <T extends Entity> List<T> entitiesOf(Class<T> type) {
        return entities.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Returns the scene's one object of a type, such as a simulation that several actors share. */
    public synchronized <T> T shared(Class<T> type, Supplier<T> create) {
        T known = shared.getInstance(type);
        if (known != null) {
            return known;
        }
        T created = create.get();
        shared.putInstance(type, created);
        return created;
    }

    /** Returns the actors in the order of their entities. */
    public List<Actor> all() {
        return entities.stream().map(this::actorOf).toList();
    }

    public Optional<Actor> named(String name) {
        return Optional.ofNullable(byNormalisedName.get(Names.normalised(name))).map(this::actorOf);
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
    synchronized Actor carrierOf(String owner, String name) {
        Entity entity = byNormalisedName.get(Names.normalised(name));
        if (entity == null) {
            throw noSuchActor(owner, name);
        }
        requireShortChain(owner, pending.size());
        Actor carrier = actorOf(entity);
        int depth = mountDepths.getOrDefault(entity.name(), 0) + 1;
        requireShortChain(owner, depth);
        mountDepths.put(owner, depth);
        return carrier;
    }

    private static void requireShortChain(String owner, int depth) {
        if (depth > MAX_MOUNT_DEPTH) {
            throw new BadInputException("'" + owner + "' is in a chain of more than " + MAX_MOUNT_DEPTH
                    + " mounts. Put it directly on an actor that is lower in the chain.");
        }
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
