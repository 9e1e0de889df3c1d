package spindrift.actors.ship;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.actors.entity.Entity;
import spindrift.actors.motion.SailingOrders;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.math.Vec2;
import spindrift.core.script.Spelling;

/** Finds the leader and the station of each ship in a scene's convoys. */
record Convoys(List<ShipEntity> ships) {
    /** The distance between the middles of ships in line astern, as a multiple of the sum of their lengths. */
    private static final double SPACING = 1.5;

    /**
     * A ship's place in her convoy.
     *
     * @param offsetM her distances to starboard and astern of her leader
     * @param consorts the ids of the convoy's other ships
     */
    record Place(int leader, Vec2 offsetM, List<Integer> consorts) {}

    /** Rejects a ship's station if her leader is unknown, follows her, or is too close. */
    static void check(Entity ship, List<Entity> scene) {
        List<ShipEntity> ships = scene.stream()
                .filter(ShipEntity.class::isInstance)
                .map(ShipEntity.class::cast)
                .toList();
        Convoys convoys = new Convoys(ships);
        int id = ships.indexOf(ship);
        if (convoys.stationOf(id).isEmpty()) {
            return;
        }
        ShipEntity follower = ships.get(id);
        ShipEntity leader = ships.get(convoys.leaderOf(id).orElseThrow(() -> convoys.unknownLeader(id)));
        List<Integer> chain = convoys.chainOf(id);
        if (convoys.leaderOf(convoys.flagshipOf(id)).equals(Optional.of(id))) {
            String names =
                    chain.stream().map(each -> ships.get(each).name()).collect(Collectors.joining("' follows '"));
            throw new BadInputException("A ship cannot keep station on herself, but '" + names + "' follows '"
                    + ship.name() + "'. Give the convoy a leader that is steered in another way.");
        }
        ConvexOutline onStation = CollisionShape.of(follower).placed(convoys.offsetM(id), 0);
        if (!leader.ghost()
                && onStation
                        .overlap(CollisionShape.of(leader).placed(Vec2.ZERO, 0))
                        .isPresent()) {
            throw new BadInputException("At that offset '" + ship.name() + "' would lie inside '" + leader.name()
                    + "'. It is in metres between their middles, to starboard and astern. Give a larger one.");
        }
    }

    /** Returns a ship's place. She has none if her leaders form a cycle, which {@link #check} rejects. */
    Optional<Place> placeOf(int id) {
        return leaderOf(id).filter(leader -> leaderOf(flagshipOf(id)).isEmpty()).map(leader -> {
            int flagship = flagshipOf(id);
            List<Integer> consorts = IntStream.range(0, ships.size())
                    .filter(other -> other != id && !ships.get(other).ghost() && flagshipOf(other) == flagship)
                    .boxed()
                    .toList();
            return new Place(leader, offsetM(id), consorts);
        });
    }

    private Optional<SailingOrders.ConvoyStation> stationOf(int id) {
        return ships.get(id).steering().orders().station();
    }

    private Optional<Integer> leaderOf(int id) {
        return stationOf(id)
                .flatMap(station -> IntStream.range(0, ships.size())
                        .filter(other -> Names.same(ships.get(other).name(), station.leader()))
                        .boxed()
                        .findFirst());
    }

    /** Returns a ship, her leader, that one's leader and so on, with no ship twice. */
    private List<Integer> chainOf(int id) {
        Set<Integer> chain = new LinkedHashSet<>();
        Optional<Integer> next = Optional.of(id);
        while (next.isPresent() && chain.add(next.get())) {
            next = leaderOf(next.get());
        }
        return List.copyOf(chain);
    }

    private int flagshipOf(int id) {
        List<Integer> chain = chainOf(id);
        return chain.get(chain.size() - 1);
    }

    /** Returns the given offset, or else a place astern of the leader's earlier followers that have none. */
    private Vec2 offsetM(int id) {
        SailingOrders.ConvoyStation station = stationOf(id).orElseThrow();
        double aheadM = ships.get(leaderOf(id).orElseThrow()).lengthM();
        double asternM = 0;
        for (int other = 0; other <= id; other++) {
            if (stationOf(other)
                    .filter(its -> its.offsetM().isEmpty() && Names.same(its.leader(), station.leader()))
                    .isPresent()) {
                asternM += SPACING * (aheadM + ships.get(other).lengthM());
                aheadM = ships.get(other).lengthM();
            }
        }
        return station.offsetM().orElse(new Vec2(0, asternM));
    }

    private BadInputException unknownLeader(int id) {
        String name = ships.get(id).name();
        String leader = stationOf(id).orElseThrow().leader();
        List<String> others = ships.stream()
                .map(ShipEntity::name)
                .filter(other -> !other.equals(name))
                .toList();
        return new BadInputException(
                "'" + name + "' keeps station on '" + leader + "', but this scene has no such ship."
                        + Spelling.suggestion(leader, others)
                        + (others.isEmpty() ? " Add one." : " It has " + Spelling.listing(others) + "."));
    }
}
