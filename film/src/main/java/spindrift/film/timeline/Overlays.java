package spindrift.film.timeline;

import java.util.List;
import spindrift.core.asset.Asset;
import spindrift.core.digest.HashTag;
import spindrift.film.title.TitleCard;

/** The visible titles, logos and burn-in, from bottom to top, and their files. They follow tone mapping. */
@HashTag("Overlays")
public record Overlays(List<OverlayLayer> layers, List<Asset> files) {
    public static final Overlays NONE = new Overlays(List.of(), List.of());

    /** A title card with its opacity in one frame. */
    @HashTag("Layer")
    public record OverlayLayer(TitleCard card, double opacity) {}

    public Overlays {
        layers = List.copyOf(layers);
        files = List.copyOf(files);
    }
}
