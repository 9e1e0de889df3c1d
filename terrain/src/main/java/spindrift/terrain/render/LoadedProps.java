package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import spindrift.engine.math.Box;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;
import spindrift.terrain.flora.Chunk;
import spindrift.terrain.flora.Meadow;
import spindrift.terrain.flora.Props;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Biome;

/** An island's props, sorted into chunks for culling, and its grass. */
final class LoadedProps {
    /** The size of the grass cache: more chunks than can be within the grass's draw distance of one eye. */
    private static final int LAWNS_KEPT = 64;

    private final Props props;
    private final Biome biome;
    private final Meadow meadow;
    private final List<Patch> patches = new ArrayList<>();
    private final Map<Chunk, Box> lawnBounds = new TreeMap<>();
    private final Map<Chunk, Patch> lawns = new LinkedHashMap<>(LAWNS_KEPT, 1, true);

    /** The props of one chunk. */
    static final class Patch {
        final Props props;
        final int[] members;
        final Box bounds;

        Patch(Props props, int[] members, Box bounds) {
            this.props = props;
            this.members = members;
            this.bounds = bounds;
        }
    }

    LoadedProps(Ground ground, Props props) {
        this.props = props;
        biome = ground.spec().biome();
        meadow = new Meadow(ground);
        meadow.chunks().forEach(chunk -> lawnBounds.put(chunk, meadow.bounds(chunk)));
        Map<Chunk, IntStream.Builder> members = new TreeMap<>();
        for (int index = 0; index < props.count(); index++) {
            members.computeIfAbsent(Chunk.of(props.rootM(index)), chunk -> IntStream.builder())
                    .add(index);
        }
        members.values().forEach(builder -> patches.add(patchOf(builder.build().toArray())));
    }

    private Patch patchOf(int[] members) {
        List<Vec3> corners = new ArrayList<>();
        for (int index : members) {
            Vec3 reach = new Vec3(1, 1, 1).times(1.2 * PropPicker.sizeM(props.kind(index)) * props.scale(index));
            corners.add(props.rootM(index).plus(reach));
            corners.add(props.rootM(index).minus(reach));
        }
        return new Patch(props, members, Triangles.of(corners, new int[0]).bounds());
    }

    Biome biome() {
        return biome;
    }

    List<Patch> patches() {
        return patches;
    }

    /** Returns the grass of the chunks whose bounds pass a test. */
    List<Patch> lawns(Predicate<Box> wanted) {
        List<Patch> found = new ArrayList<>();
        lawnBounds.forEach((chunk, bounds) -> {
            if (wanted.test(bounds)) {
                found.add(lawns.computeIfAbsent(chunk, unused -> {
                    Props tufts = meadow.sow(chunk);
                    return new Patch(tufts, IntStream.range(0, tufts.count()).toArray(), bounds);
                }));
            }
        });
        while (lawns.size() > LAWNS_KEPT) {
            lawns.remove(lawns.keySet().iterator().next());
        }
        return found;
    }
}
