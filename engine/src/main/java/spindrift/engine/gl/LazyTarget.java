package spindrift.engine.gl;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A large render target that only some frames need. It is allocated on first use, and can be released. */
public final class LazyTarget {
    private final GlScope targetScope = new GlScope();
    private final Function<GlScope, Target> factory;
    private @Nullable Target target;

    public LazyTarget(GlScope scope, Function<GlScope, Target> factory) {
        this.factory = factory;
        scope.onClose(this::release);
    }

    public Target get() {
        if (target == null) {
            target = factory.apply(targetScope);
        }
        return target;
    }

    public void release() {
        targetScope.close();
        target = null;
    }
}
