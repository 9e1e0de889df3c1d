package spindrift.world.render;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.ocean.render.SeaRenderer;
import spindrift.world.state.Sample;

/** Keeps one sea renderer for each shot of a dissolve, because foam is slow to replay. It changes no pixel. */
final class Seas {
    private final Supplier<SeaRenderer> maker;
    private SeaRenderer current;
    private @Nullable SeaRenderer spare;
    private boolean dissolving;

    Seas(Supplier<SeaRenderer> maker) {
        this.maker = maker;
        current = maker.get();
    }

    /** Returns a renderer for each of a frame's snapshots. After a dissolve, the later shot's stays in use. */
    List<SeaRenderer> of(List<Sample> samples) {
        int earlier = samples.get(0).camera().glimpse().count();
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
            spare = maker.get();
        }
        return spare;
    }
}
