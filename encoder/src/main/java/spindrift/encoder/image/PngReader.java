package spindrift.encoder.image;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_PNG;
import static org.bytedeco.ffmpeg.global.avcodec.AV_EF_EXPLODE;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.file.FileFaults;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;

/**
 * Reads any valid PNG as its stored samples. Gamma and colour profiles play no part.
 * A file that is missing, damaged or too large is a {@link BadInputException}.
 */
public final class PngReader {
    private static final long MAX_FILE_BYTES = 1L << 30;

    /** A chunk's length, type and checksum. */
    private static final int CHUNK_FRAME_BYTES = 12;

    private static final int IEND = 0x49454e44;

    private PngReader() {}

    /** Reads the header alone. */
    public static FrameSize size(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return PngHeader.size(file, stream.readNBytes(PngHeader.SIZE_END));
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** As 8-bit RGB. */
    public static Frame read(Path file) {
        return picture(file).frame();
    }

    public static Picture picture(Path file) {
        size(file);
        byte[] bytes = bytes(file);
        FrameSize size = PngHeader.size(file, bytes);
        int length = wholeLength(file, bytes);
        try (Handles handles = new Handles()) {
            AVCodec codec = avcodec_find_decoder(AV_CODEC_ID_PNG);
            AVCodecContext decoder =
                    handles.context(codec).err_recognition(AV_EF_EXPLODE).max_pixels(2 * FrameSize.MAX_PIXELS);
            Ffmpeg.check(avcodec_open2(decoder, codec, (AVDictionary) null), "open its PNG decoder");
            AVPacket packet = handles.packet();
            Ffmpeg.check(av_new_packet(packet, length), "hold " + file);
            packet.data().put(bytes, 0, length);
            AVFrame picture = handles.frame();
            if (avcodec_send_packet(decoder, packet) < 0
                    || avcodec_receive_frame(decoder, picture) < 0
                    || picture.width() != size.width()
                    || picture.height() != size.height()) {
                throw damaged(file, "its pixels do not decode");
            }
            return PngSamples.of(picture);
        }
    }

    private static byte[] bytes(Path file) {
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw new BadInputException(
                        file + " is over 1 GiB, more than any picture that can be read. Check the path.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Walks the chunks to the last, because the decoder would make a picture of a file that stops short. */
    private static int wholeLength(Path file, byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int start = Long.BYTES;
        while (bytes.length - start >= CHUNK_FRAME_BYTES) {
            int length = buffer.getInt(start);
            if (length < 0 || length > bytes.length - start - CHUNK_FRAME_BYTES) {
                break;
            }
            int end = start + length + CHUNK_FRAME_BYTES;
            CRC32 crc = new CRC32();
            crc.update(bytes, start + Integer.BYTES, Integer.BYTES + length);
            if ((int) crc.getValue() != buffer.getInt(end - Integer.BYTES)) {
                throw damaged(file, "a checksum is wrong");
            }
            if (buffer.getInt(start + Integer.BYTES) == IEND) {
                return end;
            }
            start = end;
        }
        throw damaged(file, "it is cut short");
    }

    private static BadInputException damaged(Path file, String how) {
        return new BadInputException(file + " is damaged: " + how + ". Make or copy it again.");
    }
}
