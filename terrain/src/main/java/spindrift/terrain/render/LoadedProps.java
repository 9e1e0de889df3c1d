package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import spindrift.core.cache.Caches;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Biome;
import spindrift.terrain.scatter.GrassScatter;
import spindrift.terrain.scatter.ScatterChunk;
import spindrift.terrain.scatter.ScatterInstances;

/** An island's props, sorted into chunks for culling, and its grass. */
final class LoadedProps {
    /** The size of the grass cache: more chunks than can be within the grass's draw distance of one eye. */
    private static final int CACHED_GRASS_GROUPS = 64;

    private final ScatterInstances props;
    final Biome biome;
    private final GrassScatter grass;
    final List<PropGroup> groups = new ArrayList<>();
    private final Map<ScatterChunk, Box> grassBounds = new TreeMap<>();
    private final Function<ScatterChunk, PropGroup> grassGroups =
            Caches.memoize(CACHED_GRASS_GROUPS, this::scatterGrass);

    LoadedProps(Ground ground, ScatterInstances props) {
        this.props = props;
        biome = ground.spec().biome();
        grass = new GrassScatter(ground);
        grass.chunks().forEach(chunk -> grassBounds.put(chunk, grass.bounds(chunk)));
        Map<ScatterChunk, IntStream.Builder> members = new TreeMap<>();
        for (int index = 0; index < props.count(); index++) {
            members.computeIfAbsent(ScatterChunk.of(props.rootM(index)), chunk -> IntStream.builder())
                    .add(index);
        }
        members.values().forEach(builder -> groups.add(groupOf(builder.build().toArray())));
    }

    private PropGroup groupOf(int[] members) {
        List<Vec3> corners = new ArrayList<>();
        for (int index : members) {
            Vec3 reach = new Vec3(1, 1, 1).times(1.2 * PropLodSelector.sizeM(props.kind(index)) * props.scale(index));
            corners.add(props.rootM(index).plus(reach));
            corners.add(props.rootM(index).minus(reach));
        }
        return new PropGroup(
                props, members, TriangleMesh.of(corners, new int[0]).bounds());
    }

    /** Returns the grass of the chunks whose bounds pass a test. */
    List<PropGroup> grassGroups(Predicate<Box> wanted) {
        return grassBounds.entrySet().stream()
                .filter(chunk -> wanted.test(chunk.getValue()))
                .map(Map.Entry::getKey)
                .map(grassGroups)
                .toList();
    }

    private PropGroup scatterGrass(ScatterChunk chunk) {
        ScatterInstances tufts = grass.scatter(chunk);
        return new PropGroup(tufts, IntStream.range(0, tufts.count()).toArray(), grass.bounds(chunk));
    }
}
