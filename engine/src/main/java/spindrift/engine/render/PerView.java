package spindrift.engine.render;

import java.util.IdentityHashMap;
import java.util.function.Function;

/** A feature's own size-dependent resources: one set for each {@link ViewTargets}, created on first use. */
public final class PerView<T> {
    private final Function<ViewTargets, T> factory;
    private final IdentityHashMap<ViewTargets, T> created = new IdentityHashMap<>();

    /** Takes a factory that creates its GL objects in {@link ViewTargets#scope}. */
    public PerView(Function<ViewTargets, T> factory) {
        this.factory = factory;
    }

    public T get(RenderContext context) {
        return get(context.targets());
    }

    public T get(ViewTargets view) {
        return created.computeIfAbsent(view, targets -> {
            targets.scope().onClose(() -> created.remove(targets));
            return factory.apply(targets);
        });
    }
}
