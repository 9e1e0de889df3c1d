package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.file.PartialFile;
import spindrift.encoder.file.PngLayout;
import spindrift.encoder.image.PngWriter;

/** The output folder of an atlas. The page embeds its style, code and data, and loads only the tiles. */
public record AtlasFolder(Path path) {
    private static final int BATCH = 32;

    /** Two adjacent keys that identify a file as an atlas's JSON, or as the page that embeds it. */
    private static final Pattern DATA_KEYS = Pattern.compile("\"exact\":(true|false),\"seaDepth\":");

    public Path page() {
        return path.resolve("index.html");
    }

    public Path data() {
        return path.resolve("atlas.json");
    }

    public Path image() {
        return path.resolve("atlas.png");
    }

    public Path tiles() {
        return path.resolve(MapTile.FOLDER);
    }

    /** Declares the output files, so that an unwritable folder or a foreign file fails before any work. */
    public void prepare(FileGuard files) {
        files.writes(page(), "an atlas's page", AtlasFolder::holdsAtlasData);
        files.writes(data(), "an atlas's data", AtlasFolder::holdsAtlasData);
        files.writes(image(), "an atlas's picture", PngLayout::isOurs);
        existingTiles().forEach(tile -> files.writes(tile, "an atlas's tile", PngLayout::isOurs));
        PartialFile.prepare(data());
    }

    private static boolean holdsAtlasData(Path file) {
        try {
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            return DATA_KEYS.matcher(text).find();
        } catch (IOException e) {
            return false;
        }
    }

    private List<Path> existingTiles() {
        return Stream.ofNullable(tiles().toFile().list())
                .flatMap(Arrays::stream)
                .filter(MapTile.NAME.asMatchPredicate())
                .map(tiles()::resolve)
                .toList();
    }

    /** Writes an atlas over any earlier one, and returns the tile count. {@code done} receives progress. */
    public int write(Atlas atlas, DoubleConsumer done) {
        List<MapTile> tiles = MapTile.covering(atlas);
        for (int first = 0; first < tiles.size(); first += BATCH) {
            done.accept((double) first / tiles.size());
            tiles.subList(first, Math.min(first + BATCH, tiles.size())).parallelStream()
                    .forEach(tile -> PngWriter.write(
                            path.resolve(tile.file()), TilePainter.paint(tile.bounds(), atlas.islands())));
        }
        PngWriter.write(image(), OverviewImage.paint(atlas));
        ObjectNode json = AtlasJson.of(atlas, tiles);
        PartialFile.write(data(), stream -> stream.write((json + "\n").getBytes(StandardCharsets.UTF_8)));
        PartialFile.write(page(), stream -> stream.write(AtlasPage.html(json).getBytes(StandardCharsets.UTF_8)));
        removeStaleTiles(tiles);
        done.accept(1);
        return tiles.size();
    }

    /** Deletes an earlier atlas's tiles, which would show islands that this one lacks. */
    private void removeStaleTiles(List<MapTile> tiles) {
        Set<Path> kept = tiles.stream().map(tile -> path.resolve(tile.file())).collect(Collectors.toSet());
        try {
            for (Path file : existingTiles()) {
                if (!kept.contains(file) && (Files.size(file) == 0 || PngLayout.isOurs(file))) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw FileFaults.writing(tiles(), e);
        }
    }
}
