package spindrift.actors;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import spindrift.actors.effect.EffectEntity;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.light.LightEntity;
import spindrift.actors.lighthouse.LighthouseEntity;
import spindrift.actors.prop.PropEntity;
import spindrift.actors.ship.ShipEntity;
import spindrift.actors.wildlife.FlockEntity;
import spindrift.actors.wildlife.LeviathanEntity;
import spindrift.actors.wildlife.SchoolEntity;

/** The list of entity types. An entry here gives a type its script word, its place in saved films and its actor. */
public final class EntityTypes {
    public static final List<EntityType> ALL = List.of(
            ShipEntity.TYPE,
            PropEntity.TYPE,
            FlockEntity.TYPE,
            SchoolEntity.TYPE,
            LeviathanEntity.TYPE,
            LightEntity.TYPE,
            LighthouseEntity.TYPE,
            EffectEntity.TYPE);

    private EntityTypes() {}

    public static Optional<EntityType> forWord(String word) {
        return ALL.stream().filter(type -> type.word().equals(word)).findFirst();
    }

    /** Sorts ships first, then props, then the rest, each as written. Stored state hashes depend on this order. */
    public static List<Entity> inActorOrder(List<Entity> entities) {
        return entities.stream()
                .sorted(Comparator.comparing((Entity entity) -> !(entity instanceof ShipEntity))
                        .thenComparing(entity -> !(entity instanceof PropEntity)))
                .toList();
    }
}
