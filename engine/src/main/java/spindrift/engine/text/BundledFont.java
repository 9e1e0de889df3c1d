package spindrift.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The fonts that come with the program. Their licences are stored beside them. */
public enum BundledFont {
    /** Cinzel: inscriptional capitals, in Latin only. */
    DISPLAY("/spindrift/engine/fonts/Cinzel-SemiBold.ttf"),
    SERIF("/net/sf/jasperreports/fonts/dejavu/DejaVuSerif.ttf"),
    /** The font with the widest character coverage. */
    SANS("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf"),
    BOLD("/net/sf/jasperreports/fonts/dejavu/DejaVuSans-Bold.ttf"),
    MONO("/net/sf/jasperreports/fonts/dejavu/DejaVuSansMono.ttf");

    private static final Map<BundledFont, Font> LOADED = new ConcurrentHashMap<>();

    private final String resource;

    BundledFont(String resource) {
        this.resource = resource;
    }

    public Font font() {
        return LOADED.computeIfAbsent(this, BundledFont::load);
    }

    private Font load() {
        try (InputStream in = BundledFont.class.getResourceAsStream(resource)) {
            return Font.of(Objects.requireNonNull(in, resource).readAllBytes(), resource);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
