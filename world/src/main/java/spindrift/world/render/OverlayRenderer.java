package spindrift.world.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.world.state.Overlays;
import spindrift.world.title.Card;
import spindrift.world.title.Painter;
import spindrift.world.title.Sprite;

/** Draws titles, logos and the burn-in over the finished image. Each is rasterised once, and cached while it shows. */
final class OverlayRenderer {
    private static final int CORNERS = 6;

    private record Key(Card card, FrameSize size) {}

    private record Patch(Texture texture, int left, int top, int texelPx) {}

    private record Painted(GlScope scope, Patch ink, Optional<Patch> pool) {}

    private final Variants variants;
    private final Map<Key, Painted> kept = new HashMap<>();

    OverlayRenderer(GlScope scope) {
        variants = new Variants(scope, "world/overlay.vert", "world/overlay.frag");
        scope.onClose(() -> keepOnly(List.of()));
    }

    /** Rasterises new overlays, and returns an action that draws them all into the current target. */
    Runnable prepare(Overlays overlays, FrameSize size) {
        keepOnly(overlays.layers().stream()
                .map(layer -> new Key(layer.card(), size))
                .toList());
        List<Runnable> pools = new ArrayList<>();
        List<Runnable> inks = new ArrayList<>();
        for (Overlays.Layer layer : overlays.layers()) {
            Painted painted = kept.computeIfAbsent(
                    new Key(layer.card(), size), key -> upload(Painter.paint(key.card(), overlays.files(), size)));
            painted.pool().ifPresent(pool -> pools.add(() -> draw(pool, layer.opacity(), size)));
            inks.add(() -> draw(painted.ink(), layer.opacity(), size));
        }
        return () -> Stream.concat(pools.stream(), inks.stream()).forEach(Runnable::run);
    }

    private void keepOnly(List<Key> wanted) {
        for (Key key : List.copyOf(kept.keySet())) {
            if (!wanted.contains(key)) {
                Objects.requireNonNull(kept.remove(key)).scope().close();
            }
        }
    }

    private static Painted upload(Painter.Painting painting) {
        GlScope own = new GlScope();
        return new Painted(own, upload(own, painting.ink()), painting.pool().map(pool -> upload(own, pool)));
    }

    private static Patch upload(GlScope own, Sprite sprite) {
        Texture texture = new Texture(own, Format.RGBA32F, sprite.width(), sprite.height(), Sampling.CLAMPED);
        texture.upload(sprite.rgba());
        return new Patch(texture, sprite.left(), sprite.top(), sprite.texelPx());
    }

    private void draw(Patch patch, double opacity, FrameSize size) {
        variants.get(patch.texelPx() > 1 ? "MAGNIFIED" : Program.PLAIN)
                .set("sprite", patch.texture())
                .set("opacity", opacity)
                .set(
                        "boxTexels",
                        patch.left(),
                        patch.top(),
                        patch.texture().width(),
                        patch.texture().height())
                .set("pictureTexels", (double) size.width() / patch.texelPx(), (double) size.height() / patch.texelPx())
                .drawVertices(CORNERS, Blend.OVER_COLOUR);
    }
}
