package spindrift.world.render;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.ocean.render.SeaRenderer;
import spindrift.world.state.SceneSnapshot;

/** Keeps one sea renderer for each shot of a dissolve, because foam is slow to replay. It changes no pixel. */
final class SeaRendererPool {
    private final Supplier<SeaRenderer> factory;
    private SeaRenderer current;
    private @Nullable SeaRenderer spare;
    private boolean dissolving;

    SeaRendererPool(Supplier<SeaRenderer> factory) {
        this.factory = factory;
        current = factory.get();
    }

    /** Returns a renderer for each of a frame's snapshots. After a dissolve, the later shot's stays in use. */
    List<SeaRenderer> of(List<SceneSnapshot> samples) {
        int earlier = samples.get(0).camera().lensSample().count();
        boolean mixed = samples.size() > earlier;
        if (dissolving && !mixed) {
            SeaRenderer later = spare();
            spare = current;
            current = later;
        }
        dissolving = mixed;
        return IntStream.range(0, samples.size())
                .mapToObj(index -> index < earlier ? current : spare())
                .toList();
    }

    private SeaRenderer spare() {
        if (spare == null) {
            spare = factory.get();
        }
        return spare;
    }
}
