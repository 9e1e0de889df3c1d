package spindrift.farm.job;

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
import spindrift.core.asset.Asset;
import spindrift.core.build.HashedCode;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.limit.Limit;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.core.task.Cancellation;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.video.SoundReader;
import spindrift.film.Film;
import spindrift.film.Music;
import spindrift.film.sound.DecodedMusic;
import spindrift.film.sound.Mixdown;
import spindrift.film.sound.SoundExcerpt;
import spindrift.film.source.FrameSource;

/** Mixes a film's sound with its music, which it decodes. */
@HashedCode(except = {"spindrift.film.source", "spindrift.film.Scene"})
public final class Soundtrack {
    /** The longest music allowed. The decoded file is memory-mapped whole, and a mapping holds 2 GiB. */
    private static final long MAX_MINUTES = 90;

    private static final long MAX_SAMPLES = MAX_MINUTES * 60 * SampleRate.PER_SECOND;
    private static final int BLOCK_SAMPLES = 8192;

    /** Decoded music, so that each of a job's files does not decode it again. */
    private static final Map<Asset, DecodedMusic> DECODED = new WeakHashMap<>();

    private Soundtrack() {}

    /** Opens the soundtrack of some frames, given in ascending order. */
    public static SoundSource of(FrameSource source, LongStream frames) {
        Optional<Music> music = source.film().mastering().music();
        return music.isEmpty() ? SoundExcerpt.of(source, frames) : Mixdown.of(source, frames, trackOf(music.get()));
    }

    /** Throws {@link BadInputException} if the film's music is unusable, so that a job fails before it renders. */
    public static void check(Film film) {
        film.mastering().music().ifPresent(music -> {
            double lengthS = (double) trackOf(music).length() / SampleRate.PER_SECOND;
            if (music.from().seconds() >= lengthS) {
                throw new BadInputException("The music " + music.name() + " is only " + Limit.format(lengthS)
                        + " s long, so none of it would be heard. Give an earlier 'from:', or a longer file.");
            }
        });
    }

    private static synchronized DecodedMusic trackOf(Music music) {
        return DECODED.computeIfAbsent(music.file(), file -> decode(music));
    }

    /** Decodes music into a deleted file that stays mapped, so that long music needs no heap. */
    private static DecodedMusic decode(Music music) {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            Path copy = Files.createTempFile("spindrift-music", extensionOf(music.name()));
            try (FileChannel decoded = FileChannel.open(
                    Files.createTempFile("spindrift-music", ".pcm"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                Files.write(copy, music.file().bytes());
                int channels = writePcm(copy, music.name(), decoded);
                ByteBuffer mapped = decoded.map(FileChannel.MapMode.READ_ONLY, 0, decoded.size());
                return new DecodedMusic(mapped.order(ByteOrder.nativeOrder()).asFloatBuffer(), channels);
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
    private static int writePcm(Path copy, String name, FileChannel decoded) throws IOException {
        try (Handles handles = new Handles()) {
            SoundSource source = new SoundReader(handles, copy);
            float[][] planes = new float[source.channels()][BLOCK_SAMPLES];
            long total = 0;
            int count;
            do {
                Cancellation.check();
                count = source.read(planes, BLOCK_SAMPLES);
                total += count;
                if (total > MAX_SAMPLES) {
                    throw new BadInputException(
                            "The music " + name + " is over " + MAX_MINUTES + " minutes long. Trim it.");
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
