package spindrift.actors.entity;

import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.model.ModelInstance;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter;
import spindrift.ocean.wake.Wake;

/** The items to draw for some actors at one instant. */
public record DrawList(List<DrawItem> items) implements Digest.Canonical {
    public static final DrawList EMPTY = new DrawList(List.of());

    /** The form whose hash baselines store. */
    @HashTag("Cast")
    private record HashedDrawList(List<ModelInstance> instances, List<Wake> wakes, List<Emitter> emitters) {}

    /** The form of a list that also has other types of item, which therefore change no other frame's hash. */
    @HashTag("DrawList")
    private record HashedWithOthers(HashedDrawList common, List<DrawItem> others) {}

    public DrawList {
        items = List.copyOf(items);
    }

    public static DrawList of(DrawItem... items) {
        return new DrawList(List.of(items));
    }

    public static DrawList of(Stream<? extends DrawItem> items) {
        return new DrawList(items.map(DrawItem.class::cast).toList());
    }

    public DrawList plus(List<? extends DrawItem> more) {
        return of(Stream.concat(items.stream(), more.stream()));
    }

    /** Returns the items of one type, in order. */
    public <T extends DrawItem> List<T> itemsOf(Class<T> type) {
        return items.stream().filter(type::isInstance).map(type::cast).toList();
    }

    @Override
    public Record canonicalForm() {
        HashedDrawList common =
                new HashedDrawList(itemsOf(ModelInstance.class), itemsOf(Wake.class), itemsOf(Emitter.class));
        List<DrawItem> others = items.stream()
                .filter(item -> !(item instanceof ModelInstance || item instanceof Wake || item instanceof Emitter))
                .toList();
        return others.isEmpty() ? common : new HashedWithOthers(common, others);
    }
}
