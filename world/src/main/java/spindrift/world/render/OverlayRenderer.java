package spindrift.world.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.world.state.Overlays;
import spindrift.world.title.Card;
import spindrift.world.title.Painter;
import spindrift.world.title.Sprite;

/** Lays titles, logos and the burn-in over a developed picture. A card is painted once, and kept while it shows. */
final class OverlayRenderer {
    private static final int CORNERS = 6;

    private record Key(Card card, FrameSize size) {}

    private record Painted(GlScope scope, Texture texture, int left, int top) {}

    private final GlScope scope;
    private final Map<Key, Painted> kept = new HashMap<>();
    private @Nullable Program program;

    OverlayRenderer(GlScope scope) {
        this.scope = scope;
        scope.onClose(() -> keepOnly(List.of()));
    }

    /** Paints what is new, and gives what draws all of it on the target that is then bound. */
    Runnable prepare(Overlays overlays, FrameSize size) {
        keepOnly(overlays.layers().stream().map(layer -> new Key(layer.card(), size)).toList());
        List<Runnable> draws = new ArrayList<>();
        for (Overlays.Layer layer : overlays.layers()) {
            Painted painted = kept.computeIfAbsent(
                    new Key(layer.card(), size), key -> upload(Painter.paint(key.card(), overlays.files(), size)));
            draws.add(() -> draw(painted, layer.opacity(), size));
        }
        return () -> draws.forEach(Runnable::run);
    }

    private void keepOnly(List<Key> wanted) {
        for (Key key : List.copyOf(kept.keySet())) {
            if (!wanted.contains(key)) {
                Objects.requireNonNull(kept.remove(key)).scope().close();
            }
        }
    }

    private static Painted upload(Sprite sprite) {
        GlScope own = new GlScope();
        Texture texture = new Texture(own, Format.RGBA32F, sprite.width(), sprite.height(), Sampling.CLAMPED);
        texture.upload(sprite.rgba());
        return new Painted(own, texture, sprite.left(), sprite.top());
    }

    private void draw(Painted painted, double opacity, FrameSize size) {
        if (program == null) {
            program = new Program(scope, Program.PLAIN, "world/overlay.vert", "world/overlay.frag");
        }
        program.set("sprite", painted.texture())
                .set("opacity", opacity)
                .set("boxPx", painted.left(), painted.top(), painted.texture().width(), painted.texture().height())
                .set("picturePx", size.width(), size.height())
                .drawVertices(CORNERS, Blend.OVER_COLOUR);
    }
}
