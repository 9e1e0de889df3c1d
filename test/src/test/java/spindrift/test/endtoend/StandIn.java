package spindrift.test.endtoend;

import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import spindrift.core.device.Device;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameState;
import spindrift.world.state.WorldState;

/** A renderer with no device. Its picture is a pattern that drifts with the clock, and a corner that the whole state sets. */
final class StandIn implements FrameRenderer {
    /** The one name that stands for a device that is not software. */
    static final String GPU = "stand-in GPU";

    final List<WorldState> drawn = new CopyOnWriteArrayList<>();
    private final Device device;
    private final BiFunction<WorldState, RenderSettings, PendingFrame> painter;

    StandIn() {
        this("stand-in", state -> {});
    }

    /** {@code before} runs ahead of each frame, and may throw or wait. */
    StandIn(String name, Consumer<WorldState> before) {
        this(name, (state, settings) -> {
            before.accept(state);
            return () -> paint(state, settings);
        });
    }

    private StandIn(String name, BiFunction<WorldState, RenderSettings, PendingFrame> painter) {
        device = new Device(0, name, "1.0", !name.equals(GPU), FrameSize.MAX_SIDE);
        this.painter = painter;
    }

    /** With pictures of the caller's own. */
    static StandIn of(BiFunction<WorldState, RenderSettings, PendingFrame> painter) {
        return new StandIn("stand-in", painter);
    }

    /** Of a shot that starts at noon and runs at 30 fps. */
    static long frameOf(WorldState state) {
        return Math.round((state.samples().get(0).clocks().actionS() - 43_200) * 30);
    }

    /** The deep picture rounds to the plain one, and the other passes hold the same numbers. */
    static Frame paint(WorldState state, RenderSettings settings) {
        byte[] rgb = paint(state, settings.size()).rgb();
        Map<Aov, short[]> passes = new EnumMap<>(Aov.class);
        for (Aov pass : settings.passes()) {
            if (pass == Aov.LUMA || pass == Aov.CHROMA) {
                continue;
            }
            short[] samples = new short[settings.size().pixels() * pass.shortsPerPixel()];
            for (int i = 0; i < samples.length; i++) {
                samples[i] = (short) Math.min(0xffff, 257 * (rgb[i] & 0xff) + i % 101);
            }
            passes.put(pass, samples);
        }
        return new Frame(settings.size(), rgb, null, passes);
    }

    static Frame paint(WorldState state, FrameSize size) {
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        double drift = 0.37 * frameOf(state);
        for (int i = 0; i < rgb.length; i++) {
            double x = i / Frame.CHANNELS % size.width() + drift;
            double y = Math.floorDiv(i / Frame.CHANNELS, size.width());
            rgb[i] = (byte) (128 + 60 * Math.sin(x / 3) * Math.cos(y / 4) + 30 * Math.sin(x * y / 90));
        }
        System.arraycopy(HexFormat.of().parseHex(state.hash()), 0, rgb, 0, Frame.CHANNELS);
        return new Frame(size, rgb);
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public PendingFrame submit(FrameState submitted, RenderSettings settings) {
        WorldState state = (WorldState) submitted;
        PendingFrame frame = painter.apply(state, settings);
        drawn.add(state);
        return frame;
    }

    @Override
    public void close() {}
}
