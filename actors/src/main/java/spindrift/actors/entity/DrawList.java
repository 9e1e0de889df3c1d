package spindrift.actors.entity;

import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.SmokePuff;
import spindrift.core.digest.HashTag;
import spindrift.ocean.wake.Wake;

/** Everything to draw for some actors at one instant. */
@HashTag("Cast")
public record DrawList(List<ModelInstance> instances, List<Wake> wakes, List<SmokePuff> smoke) {
    public static final DrawList EMPTY = new DrawList(List.of(), List.of(), List.of());

    public DrawList {
        instances = List.copyOf(instances);
        wakes = List.copyOf(wakes);
        smoke = List.copyOf(smoke);
    }

    public DrawList plus(DrawList other) {
        return new DrawList(joined(instances, other.instances), joined(wakes, other.wakes), joined(smoke, other.smoke));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
