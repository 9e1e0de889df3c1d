package spindrift.film.source;

import java.util.List;
import spindrift.core.digest.Digest;

/** The state of a frame of a mixed film: one source's state or, in a dissolve between sources, two. */
record MixedState(List<SourceLayer> layers) implements FrameState {
    /** One source's finished picture, and its share of the frame. {@code part} is the source's index in the film. */
    record SourceLayer(int part, FrameState state, double weight) {}

    private record WeightedHash(String state, double weight) {}

    private record DissolveHashes(List<WeightedHash> layers) {}

    @Override
    public String hash() {
        return layers.size() == 1
                ? layers.get(0).state().hash()
                : Digest.of(new DissolveHashes(layers.stream()
                        .map(layer -> new WeightedHash(layer.state().hash(), layer.weight()))
                        .toList()));
    }
}
