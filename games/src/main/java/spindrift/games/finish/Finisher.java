package spindrift.games.finish;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.HalfFloat;
import spindrift.film.timeline.Grade;
import spindrift.film.timeline.Overlays;
import spindrift.film.title.TitleCard;
import spindrift.titles.card.TitleRasteriser;

/**
 * Turns a game's pictures into a frame. They are finished sRGB already, so there is no bloom, tone curve or dither, and
 * a frame with no grade or title has the game's own pixels.
 */
public final class Finisher {
    private record SizedCard(TitleCard card, FrameSize size) {}

    /** The titles of the last frame, which are kept while they show. */
    private Map<SizedCard, TitleRasteriser.RasterisedTitle> rasterised = Map.of();

    /** Returns the frame, with those of {@link Aov#DEEP} and {@link Aov#LINEAR} that are wanted. */
    public Frame finish(Exposure exposure, Grade grade, Overlays overlays, List<Aov> wanted) {
        FrameSize size = exposure.size();
        int rowLength = Frame.CHANNELS * size.width();
        Map<Aov, short[]> aovs = new EnumMap<>(Aov.class);
        Stream.of(Aov.DEEP, Aov.LINEAR)
                .filter(wanted::contains)
                .forEach(aov -> aovs.put(aov, new short[rowLength * size.height()]));
        if (grade.equals(Grade.NEUTRAL)
                && overlays.layers().isEmpty()
                && aovs.isEmpty()
                && exposure.onlyPicture().isPresent()) {
            return exposure.onlyPicture().get();
        }
        RowGrader grader = new RowGrader(grade, size);
        List<SpriteLayer> sprites = spritesOf(overlays, size);
        byte[] rgb = new byte[rowLength * size.height()];
        short[] linear = aovs.get(Aov.LINEAR);
        short[] deep = aovs.get(Aov.DEEP);
        IntStream.range(0, size.height()).parallel().forEach(y -> {
            float[] row = new float[rowLength];
            exposure.readRow(y, row);
            grader.expose(row);
            for (int i = 0; linear != null && i < rowLength; i++) {
                linear[y * rowLength + i] = HalfFloat.of(row[i]);
            }
            grader.develop(row, y);
            sprites.forEach(sprite -> sprite.drawOver(row, y));
            for (int i = 0; i < rowLength; i++) {
                rgb[y * rowLength + i] = (byte) (int) (255 * row[i] + 0.5f);
            }
            for (int i = 0; deep != null && i < rowLength; i++) {
                deep[y * rowLength + i] = (short) (int) (65_535 * row[i] + 0.5f);
            }
        });
        return new Frame(size, rgb, null, aovs);
    }

    /** Returns the sprites from bottom to top. Wide shadows go under all cards. */
    private List<SpriteLayer> spritesOf(Overlays overlays, FrameSize size) {
        Map<SizedCard, TitleRasteriser.RasterisedTitle> showing = new HashMap<>();
        List<SpriteLayer> shadows = new ArrayList<>();
        List<SpriteLayer> graphics = new ArrayList<>();
        for (Overlays.OverlayLayer layer : overlays.layers()) {
            TitleRasteriser.RasterisedTitle title = showing.computeIfAbsent(
                    new SizedCard(layer.card(), size),
                    key -> Objects.requireNonNullElseGet(
                            rasterised.get(key),
                            () -> TitleRasteriser.rasterise(layer.card(), overlays.files(), size)));
            title.wideShadow().ifPresent(shadow -> shadows.add(new SpriteLayer(shadow, (float) layer.opacity())));
            graphics.add(new SpriteLayer(title.graphic(), (float) layer.opacity()));
        }
        rasterised = showing;
        return Stream.concat(shadows.stream(), graphics.stream()).toList();
    }
}
