package spindrift.script.words;

import spindrift.world.film.EditLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import spindrift.encoder.image.PictureReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;
import spindrift.engine.text.BundledFont;
import spindrift.engine.text.Font;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.film.Limit;
import spindrift.world.film.Mastering;
import spindrift.world.film.Music;
import spindrift.world.film.Shot;
import spindrift.world.gltf.Pictures;
import spindrift.world.model.Asset;
import spindrift.world.title.Typeface;

/** Collects the font, music and burn-in of {@code film { }}, and the font and logo files that titles use. */
final class MasteringWords {
    private static final int MOST_FONT_MIB = 64;
    private static final int MOST_LOGO_MIB = 64;
    private static final int MOST_MUSIC_MIB = 128;
    private static final int MIB = 1 << 20;

    /** A font, with the name that the script gave it. */
    record NamedFont(String name, Typeface typeface, Font font) {
        static NamedFont of(BundledFont bundled) {
            return new NamedFont(
                    bundled.name().toLowerCase(Locale.ROOT), new Typeface.Bundled(bundled), Font.of(bundled));
        }
    }

    private record FontContent(Asset asset, Font font) {}

    /** A logo as a PNG file, which is the only format that every JDK decodes to the same pixels. */
    private record LogoContent(Asset png) {}

    private record Placed(Music music, Place place) {}

    private final Map<String, Asset> files = new LinkedHashMap<>();
    private Optional<NamedFont> filmFont = Optional.empty();
    private boolean filmFontUsed;
    private Optional<Placed> music = Optional.empty();
    private boolean burnIn;

    void setFont(Object name) {
        if (filmFontUsed) {
            throw new BadInputException("'font' comes after a title. Move film { } above it.");
        }
        filmFont = Optional.of(font("The font", name));
    }

    Optional<NamedFont> filmFont() {
        filmFontUsed = true;
        return filmFont;
    }

    void setBurnIn(Object wanted) {
        burnIn = Values.truth("'burnIn'", wanted);
    }

    void setMusic(Map<String, ?> named, Object name) {
        Arguments arguments = new Arguments("music", named, "at", "from", "fadeIn", "fadeOut", "gain", "world");
        Path file = Evaluation.current().resolve(Values.text("The music's file", name));
        Asset content =
                Evaluation.current().read(file, Asset.class, unread -> Asset.of(read("music", unread, MOST_MUSIC_MIB)));
        Music placed = new Music(
                String.valueOf(file.getFileName()),
                content,
                TitleWords.time(arguments, "at").orElse(Time.ZERO),
                TitleWords.time(arguments, "from").orElse(Time.ZERO),
                TitleWords.time(arguments, "fadeIn").orElse(Time.ZERO),
                TitleWords.time(arguments, "fadeOut").orElse(Time.ZERO),
                arguments.curve("gain", Measure.PLAIN, EditLimits.GAIN).orElse(Curve.constant(0)),
                arguments.curve("world", Measure.PLAIN, EditLimits.GAIN).orElse(Curve.constant(0)));
        music = Optional.of(new Placed(placed, Place.here()));
    }

    /** Loads a bundled font by name, or a font file if the name has a dot or a slash. */
    NamedFont font(String subject, Object value) {
        String name = Values.text(subject, value);
        if (!name.contains(".") && !name.contains("/")) {
            return NamedFont.of(Values.choice(
                    subject + ", if not a file such as 'title.ttf',", name, List.of(BundledFont.values())));
        }
        FontContent content = Evaluation.current().read(Evaluation.current().resolve(name), FontContent.class, file -> {
            byte[] bytes = read("font", file, MOST_FONT_MIB);
            return new FontContent(Asset.of(bytes), Font.of(bytes, file.toString()));
        });
        return new NamedFont(name, new Typeface.Given(keep(content.asset())), content.font());
    }

    /** Returns the digest of a logo's PNG file. */
    String logo(Object name) {
        Path file = Evaluation.current().resolve(Values.text("A logo's file", name));
        return keep(Evaluation.current()
                .read(file, LogoContent.class, MasteringWords::readLogo)
                .png());
    }

    private static LogoContent readLogo(Path file) {
        byte[] bytes = read("logo", file, MOST_LOGO_MIB);
        byte[] png = PictureReader.isPlainPng(file)
                ? bytes
                : PngWriter.bytes(PictureReader.read(file).inSrgb());
        Pictures.read("The logo " + file, png);
        return new LogoContent(Asset.of(png));
    }

    private String keep(Asset asset) {
        files.putIfAbsent(asset.digest(), asset);
        return asset.digest();
    }

    private static byte[] read(String kind, Path file, int mostMib) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    "The " + kind + " " + file + " is not a file. Give its path from the script's folder.");
        }
        try {
            if (Files.size(file) > (long) mostMib * MIB) {
                throw new BadInputException("The " + kind + " " + file + " is over " + mostMib
                        + " MiB, the most that a film carries. Use a smaller or compressed file.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new BadInputException("Cannot read the " + kind + " " + file + ". Check its permissions.", e);
        }
    }

    Mastering finish(Collection<Shot> shots, FrameRate rate) {
        Time length = rate.timeAt(shots.stream().mapToLong(Shot::cutFrames).sum());
        if (music.isPresent() && !shots.isEmpty() && !music.get().music().at().before(length)) {
            throw music.get()
                    .place()
                    .refusal("The music begins after the film's end, at " + Limit.plain(length.seconds())
                            + " s. Give an earlier 'at:'.");
        }
        return new Mastering(List.copyOf(files.values()), music.map(Placed::music), burnIn);
    }
}
