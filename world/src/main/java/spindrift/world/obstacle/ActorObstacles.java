package spindrift.world.obstacle;

import com.google.common.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import spindrift.actors.battle.DebrisModel;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.Entity;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.SkinnedBounds;
import spindrift.actors.wildlife.FlockEntity;
import spindrift.actors.wildlife.SchoolEntity;
import spindrift.core.cache.Caches;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Box;
import spindrift.core.mesh.LineSegment;
import spindrift.core.time.Time;
import spindrift.film.CameraHazard;
import spindrift.world.state.SceneActors;

/** Finds the models of a shot's solid actors that are near a camera. */
final class ActorObstacles {
    private static final int CACHED_MODELS = 64;

    /** The shapes last from one load of a script to the next, unless memory is short. */
    private static final Cache<ModelId, ModelShape> SHAPES =
            Caches.lru(CACHED_MODELS).softValues().build();

    /** A speed that no gull or fish reaches. Placing hundreds of them is slow, so a distant group is left for a while. */
    private static final double WILDLIFE_MPS = 100;

    /** Where a flock or a school was on the map, when it was last placed. */
    private record GroupExtent(double sceneS, Box footprint) {}

    private record ActorTime(int actor, double shotS) {}

    private final ShotWorld world;
    private final TerrainQuery terrain;

    /** The indices, among the scene's entities and its actors, of those that count. */
    private final List<Integer> included;

    private final Function<Double, List<Actor>> actors = Caches.memoize(4, this::actorsAt);
    private final Function<ActorTime, List<ModelInstance>> instances;
    private final Map<Integer, GroupExtent> extents = new HashMap<>();

    /** The shapes in use, which are held for as long as this object is. */
    private final Map<ModelId, ModelShape> shapes = new HashMap<>();

    ActorObstacles(ShotWorld world, TerrainQuery terrain, Predicate<String> names) {
        this.world = world;
        this.terrain = terrain;
        List<Entity> entities = world.scene().entities();
        included = IntStream.range(0, entities.size())
                .filter(index -> entities.get(index).solid()
                        && names.test(entities.get(index).name()))
                .boxed()
                .toList();
        instances = Caches.memoize(3 * included.size(), this::instancesAt);
    }

    /** Returns the models that may come within a margin of a camera's move between two shot times, at any height. */
    List<Obstacle> near(double fromS, double toS, LineSegment move, double marginM) {
        return included.stream()
                .filter(actor -> mayHaveReached(actor, fromS, toS, move, marginM))
                .flatMap(actor -> near(actor, fromS, toS, move, marginM).stream())
                .toList();
    }

    private boolean mayHaveReached(int actor, double fromS, double toS, LineSegment move, double marginM) {
        GroupExtent last = extents.get(actor);
        if (last == null) {
            return true;
        }
        double elapsedS = Math.max(Math.abs(sceneS(fromS) - last.sceneS), Math.abs(sceneS(toS) - last.sceneS));
        return move.onMap().meets(last.footprint, marginM + WILDLIFE_MPS * elapsedS);
    }

    private List<Obstacle> near(int actor, double fromS, double toS, LineSegment move, double marginM) {
        Entity entity = world.scene().entities().get(actor);
        List<ModelInstance> earlier = instances.apply(new ActorTime(actor, fromS));
        List<ModelInstance> later = instances.apply(new ActorTime(actor, toS));
        List<Obstacle> found = new ArrayList<>();
        List<Box> footprints = new ArrayList<>();
        for (int index = 0; index < later.size(); index++) {
            ModelInstance now = later.get(index);
            boolean persists =
                    index < earlier.size() && earlier.get(index).model().equals(now.model());
            ModelInstance before = persists ? earlier.get(index) : now;
            ModelShape shape = shapes.computeIfAbsent(now.model(), ActorObstacles::shapeOf);
            Box footprint = footprint(shape, before).union(footprint(shape, now));
            footprints.add(footprint);
            if (move.onMap().meets(footprint, marginM)) {
                List<ObstaclePart> parts =
                        shape.partsOf(now, shape.jointsOf(before, liftM(before)), shape.jointsOf(now, liftM(now)));
                found.add(new Obstacle(CameraHazard.ACTOR, entity.name(), parts));
            }
        }
        if (entity instanceof FlockEntity || entity instanceof SchoolEntity) {
            footprints.stream()
                    .reduce(Box::union)
                    .ifPresent(all -> extents.put(actor, new GroupExtent(sceneS(toS), all)));
        }
        return found;
    }

    private static ModelShape shapeOf(ModelId id) {
        ModelShape shape = SHAPES.getIfPresent(id);
        if (shape == null) {
            shape = new ModelShape(id.build());
            SHAPES.put(id, shape);
        }
        return shape;
    }

    /** Returns an instance's bounds on the map, which do not need the ground's height. */
    private static Box footprint(ModelShape shape, ModelInstance instance) {
        Box box = SkinnedBounds.moved(shape.boundsOf(instance), 0, ModelShape.placementOf(instance, 0));
        return new Box(box.low().flat().atHeight(0), box.high().flat().atHeight(0));
    }

    /** Returns the height of land that the renderer adds to an instance's own. */
    private double liftM(ModelInstance instance) {
        return instance.groundWeight() == 0
                ? 0
                : instance.groundWeight()
                        * Math.max(terrain.heightM(instance.pose().positionM().flat(), Detail.FINE), 0);
    }

    private double sceneS(double shotS) {
        return world.action().sceneTimeAt(Time.ofSeconds(shotS)).seconds();
    }

    private List<Actor> actorsAt(double shotS) {
        return SceneActors.of(world.scene(), world.seed())
                .drawnAt(world.action(), world.sky(), Time.ofSeconds(shotS))
                .actors();
    }

    /** Returns an actor's models, unless it is a translucent ghost. Balls and wreckage are no obstacle. */
    private List<ModelInstance> instancesAt(ActorTime key) {
        return actors
                .apply(key.shotS)
                .get(key.actor)
                .drawListAt(sceneS(key.shotS))
                .itemsOf(ModelInstance.class)
                .stream()
                .filter(instance -> instance.opacity() == 1 && !(instance.model() instanceof DebrisModel))
                .toList();
    }
}
