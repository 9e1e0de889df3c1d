package spindrift.film.source;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import spindrift.core.device.Device;
import spindrift.core.frame.Aov;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;

/** Draws a mixed film's frames. Each source's renderer is opened when a frame first needs it. */
final class MixedRenderer implements FrameRenderer {
    private final Device device;
    private final Function<Integer, FrameRenderer> opener;
    private final Map<Integer, FrameRenderer> open = new TreeMap<>();

    MixedRenderer(Device device, Function<Integer, FrameRenderer> opener) {
        this.device = device;
        this.opener = opener;
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public PendingFrame submit(FrameState state, RenderSettings settings) {
        return submit((MixedState) state, settings, part -> open.computeIfAbsent(part, opener));
    }

    static PendingFrame submit(MixedState state, RenderSettings settings, Function<Integer, FrameRenderer> renderers) {
        BiFunction<MixedState.SourceLayer, RenderSettings, PendingFrame> submit =
                (layer, own) -> renderers.apply(layer.part()).submit(layer.state(), own);
        List<MixedState.SourceLayer> layers = state.layers();
        if (layers.size() == 1) {
            return submit.apply(layers.get(0), settings);
        }
        RenderSettings withoutPlanes = settings.with(settings.passes().stream()
                .filter(aov -> aov != Aov.LUMA && aov != Aov.CHROMA)
                .toList());
        PendingFrame earlier = submit.apply(layers.get(0), withoutPlanes);
        PendingFrame later = submit.apply(layers.get(1), withoutPlanes);
        return () -> FrameDissolve.of(
                earlier.await(), later.await(), (float) layers.get(1).weight());
    }

    @Override
    public boolean hasTargetsInMemory() {
        return device.software();
    }

    @Override
    public void releaseMemory() {
        open.values().forEach(FrameRenderer::releaseMemory);
    }

    @Override
    public void close() {
        open.values().forEach(FrameRenderer::close);
    }
}
