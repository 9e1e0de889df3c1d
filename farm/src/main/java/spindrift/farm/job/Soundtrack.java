package spindrift.farm.job;

import spindrift.world.state.FrameSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.LongStream;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.video.SoundReader;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.Cancellation;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.world.film.Film;
import spindrift.world.film.Limit;
import spindrift.world.film.Music;
import spindrift.world.model.Asset;
import spindrift.world.sound.Excerpt;
import spindrift.world.sound.Mixdown;
import spindrift.world.sound.Track;
import spindrift.world.state.Timeline;

/** Mixes a film's sound with its music, which it decodes. */
public final class Soundtrack {
    /** The longest music allowed. The decoded file is memory-mapped whole, and a mapping holds 2 GiB. */
    private static final long MOST_MINUTES = 90;

    private static final long MOST_SAMPLES = MOST_MINUTES * 60 * Samples.PER_SECOND;
    private static final int BLOCK_SAMPLES = 8192;

    /** Decoded music, so that each of a job's files does not decode it again. */
    private static final Map<Asset, Track> DECODED = new WeakHashMap<>();

    private Soundtrack() {}

    /** Opens the soundtrack of some frames, given in ascending order. */
    public static SoundSource of(FrameSource source, LongStream frames) {
        Optional<Music> music = source.film().mastering().music();
        return music.isEmpty() ? Excerpt.of(source, frames) : Mixdown.of(source, frames, trackOf(music.get()));
    }

    /** Throws {@link BadInputException} if the film's music is unusable, so that a job fails before it renders. */
    public static void check(Film film) {
        film.mastering().music().ifPresent(music -> {
            double lengthS = (double) trackOf(music).length() / Samples.PER_SECOND;
            if (music.from().seconds() >= lengthS) {
                throw new BadInputException("The music " + music.name() + " is only " + Limit.plain(lengthS)
                        + " s long, so none of it would be heard. Give an earlier 'from:', or a longer file.");
            }
        });
    }

    private static synchronized Track trackOf(Music music) {
        return DECODED.computeIfAbsent(music.file(), file -> decode(music));
    }

    /** Decodes music into a deleted file that stays mapped, so that long music needs no heap. */
    private static Track decode(Music music) {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            Path copy = Files.createTempFile("spindrift-music", extensionOf(music.name()));
            try (FileChannel decoded = FileChannel.open(
                    Files.createTempFile("spindrift-music", ".pcm"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                Files.write(copy, music.file().bytes());
                int channels = transcribe(copy, music.name(), decoded);
                ByteBuffer mapped = decoded.map(FileChannel.MapMode.READ_ONLY, 0, decoded.size());
                return new Track(mapped.order(ByteOrder.nativeOrder()).asFloatBuffer(), channels);
            } finally {
                Files.deleteIfExists(copy);
            }
        } catch (IOException e) {
            throw FileFaults.diskFault("Cannot decode the music into " + folder + ". Free some space there.", e);
        }
    }

    /** Returns a name's extension, which FFmpeg needs to recognise some formats. */
    private static String extensionOf(String name) {
        String extension = name.substring(Math.max(name.lastIndexOf('.'), 0));
        return extension.matches("\\.\\w{1,8}") ? extension : "";
    }

    /** Writes the music as interleaved float samples, and returns the number of channels. */
    private static int transcribe(Path copy, String name, FileChannel decoded) throws IOException {
        try (Handles handles = new Handles()) {
            SoundSource source = new SoundReader(handles, copy);
            float[][] planes = new float[source.channels()][BLOCK_SAMPLES];
            long total = 0;
            int count;
            do {
                Cancellation.check();
                count = source.read(planes, BLOCK_SAMPLES);
                total += count;
                if (total > MOST_SAMPLES) {
                    throw new BadInputException(
                            "The music " + name + " is over " + MOST_MINUTES + " minutes long. Trim it.");
                }
                ByteBuffer block = interleaved(planes, count);
                while (block.hasRemaining()) {
                    decoded.write(block);
                }
            } while (count == BLOCK_SAMPLES);
            return source.channels();
        } catch (BadInputException e) {
            throw new BadInputException(String.valueOf(e.getMessage()).replace(copy.toString(), name), e);
        }
    }

    private static ByteBuffer interleaved(float[][] planes, int count) {
        ByteBuffer block =
                ByteBuffer.allocate(count * planes.length * Float.BYTES).order(ByteOrder.nativeOrder());
        for (int i = 0; i < count; i++) {
            for (float[] plane : planes) {
                block.putFloat(plane[i]);
            }
        }
        return block.flip();
    }
}
