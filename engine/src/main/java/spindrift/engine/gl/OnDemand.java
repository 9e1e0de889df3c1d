package spindrift.engine.gl;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A large render target that only some frames need. It is allocated on first use, and can be released. */
public final class OnDemand {
    private final GlScope own = new GlScope();
    private final Function<GlScope, Target> make;
    private @Nullable Target target;

    public OnDemand(GlScope scope, Function<GlScope, Target> make) {
        this.make = make;
        scope.onClose(this::release);
    }

    public Target get() {
        if (target == null) {
            target = make.apply(own);
        }
        return target;
    }

    public void release() {
        own.close();
        target = null;
    }
}
