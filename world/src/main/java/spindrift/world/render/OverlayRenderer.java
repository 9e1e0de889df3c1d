package spindrift.world.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.film.timeline.Overlays;
import spindrift.film.title.TitleCard;
import spindrift.titles.card.Sprite;
import spindrift.titles.card.TitleRasteriser;

/** Draws titles, logos and the burn-in over the finished image. Each is rasterised once, and cached while it shows. */
final class OverlayRenderer {
    private static final Variants VARIANTS = new Variants("world/overlay.vert", "world/overlay.frag");

    private record CardKey(TitleCard card, FrameSize size) {}

    private record GpuSprite(Texture texture, int left, int top, int texelPx) {}

    private record GpuCard(GpuSprite content, Optional<GpuSprite> backdrop) {}

    private final GlCache<CardKey, GpuCard> cards;

    OverlayRenderer(GlScope scope) {
        cards = new GlCache<>(scope, 0);
    }

    /** Rasterises new overlays, and returns an action that draws them all into the current target. */
    Runnable prepare(Overlays overlays, FrameSize size) {
        cards.keepOnly(overlays.layers().stream()
                .map(layer -> new CardKey(layer.card(), size))
                .toList());
        List<Runnable> backdrops = new ArrayList<>();
        List<Runnable> contents = new ArrayList<>();
        for (Overlays.OverlayLayer layer : overlays.layers()) {
            GpuCard uploaded = cards.get(
                    new CardKey(layer.card(), size),
                    own -> upload(own, TitleRasteriser.rasterise(layer.card(), overlays.files(), size)));
            uploaded.backdrop().ifPresent(backdrop -> backdrops.add(() -> draw(backdrop, layer.opacity(), size)));
            contents.add(() -> draw(uploaded.content(), layer.opacity(), size));
        }
        return () -> Stream.concat(backdrops.stream(), contents.stream()).forEach(Runnable::run);
    }

    private static GpuCard upload(GlScope own, TitleRasteriser.RasterisedTitle rasterised) {
        return new GpuCard(
                upload(own, rasterised.graphic()), rasterised.wideShadow().map(backdrop -> upload(own, backdrop)));
    }

    private static GpuSprite upload(GlScope own, Sprite sprite) {
        Texture texture = Texture.of(own, Format.RGBA32F, sprite.width(), sprite.height(), sprite.rgba());
        return new GpuSprite(texture, sprite.left(), sprite.top(), sprite.texelPx());
    }

    private void draw(GpuSprite sprite, double opacity, FrameSize size) {
        Texture texture = sprite.texture();
        double texelPx = sprite.texelPx();
        VARIANTS.get(texelPx > 1 ? "MAGNIFIED" : Program.PLAIN)
                .set("sprite", texture)
                .set("opacity", opacity)
                .set("boxTexels", sprite.left(), sprite.top(), texture.width(), texture.height())
                .set("imageTexels", size.width() / texelPx, size.height() / texelPx)
                .drawVertices(6);
    }
}
