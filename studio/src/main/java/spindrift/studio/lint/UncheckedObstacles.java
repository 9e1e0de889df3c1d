package spindrift.studio.lint;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.actors.entity.Entity;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotRange;
import spindrift.world.source.WorldSource;

/**
 * The obstacles in some shots that a camera could hit, but that {@link Lint} does not test.
 *
 * @param actors the names of the scenes' ships, props and wildlife
 * @param plantsAndRocks whether a camera passes over an island or its shelf
 * @param otherShots the shots that are not in the built-in world
 */
public record UncheckedObstacles(List<String> actors, boolean plantsAndRocks, List<String> otherShots) {
    private static final int MAX_NAMED = 5;

    public static UncheckedObstacles in(FrameSource film, List<ShotRange> shots) {
        List<String> others = shots.stream()
                .map(ShotRange::shot)
                .filter(shot -> !(film.partFor(shot) instanceof WorldSource))
                .map(Shot::name)
                .toList();
        return WorldSource.partOf(film)
                .map(world -> in(world, world.ownAmong(shots), others))
                .orElse(new UncheckedObstacles(List.of(), false, others));
    }

    private static UncheckedObstacles in(WorldSource source, List<ShotRange> shots, List<String> otherShots) {
        Stream<String> actors = shots.stream()
                .flatMap(range -> source.sceneAt(range.first()).entities().stream())
                .filter(Entity::solid)
                .map(Entity::name);
        LongStream frames = shots.stream().flatMapToLong(range -> LongStream.rangeClosed(range.first(), range.last()));
        return new UncheckedObstacles(
                actors.distinct().toList(), frames.anyMatch(frame -> isOverIsland(source, frame)), otherShots);
    }

    private static boolean isOverIsland(WorldSource source, long frame) {
        Vec3 cameraM = source.timeline().cameraAt(frame).position();
        Vec2 eyeM = source.sceneAt(frame).locationM().plus(cameraM.flat());
        return source.islandsAt(frame).stream()
                .anyMatch(island ->
                        eyeM.minus(island.centreM()).length() < island.spec().halfExtentM());
    }

    /** Returns the sentence that goes with lint's result, or nothing if all was checked. */
    public Optional<String> sentence() {
        List<String> parts = Stream.of(
                        actors.stream().limit(MAX_NAMED).map(name -> "'" + name + "'"),
                        Stream.of(actors.size() - MAX_NAMED + " more").filter(any -> actors.size() > MAX_NAMED),
                        Stream.of("plants", "loose rocks").filter(any -> plantsAndRocks),
                        otherShots.stream().map(name -> "anything in the shot '" + name + "'"))
                .flatMap(part -> part)
                .toList();
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("Not checked: whether the camera runs into " + String.join(", ", parts) + ".");
    }
}
