package spindrift.encoder.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.zip.InflaterInputStream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.frame.FrameSize;

/** An image file's bytes, and the errors that name the file. */
@SuppressWarnings("ArrayRecordComponent") // Files are never compared, and are too large to copy.
record ImageBytes(Path path, byte[] bytes) {
    private static final long MAX_BYTES = 1L << 30;

    /** Reads only enough of a file to identify any image type, and the size of a PNG. */
    static ImageBytes start(Path path) {
        try (InputStream stream = Files.newInputStream(path)) {
            return new ImageBytes(path, stream.readNBytes(PngHeader.SIZE_END));
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    /** Reads a whole file, after checking that it starts like an image. */
    static ImageBytes read(Path path) {
        start(path).type();
        if (path.toFile().length() > MAX_BYTES) {
            throw new BadInputException(
                    path + " is over 1 GiB, more than any picture that can be read. Check the path.");
        }
        return new ImageBytes(path, FileFaults.read(path, () -> Files.readAllBytes(path)));
    }

    ByteBuffer buffer(ByteOrder order) {
        return ByteBuffer.wrap(bytes).order(order);
    }

    boolean hasText(int offset, String text) {
        return offset <= bytes.length - text.length()
                && new String(bytes, offset, text.length(), StandardCharsets.ISO_8859_1).equals(text);
    }

    ImageType type() {
        return ImageType.of(this)
                .orElseThrow(() -> isNot("a " + PictureReader.FORMATS + " image", "Save it as one of those."));
    }

    /** Runs a parser of the bytes. An offset that leads outside them means that the file is cut short. */
    <T> T parse(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            BadInputException fault = cutShort();
            fault.addSuppressed(e);
            throw fault;
        }
    }

    /** Checks that a span lies within the file. */
    void require(long offset, long length) {
        if (offset < 0 || length < 0 || length > bytes.length - offset) {
            throw cutShort();
        }
    }

    /** Decompresses a zlib stream and tests its checksum. Memory grows with the output, up to {@code maxBytes}. */
    byte[] inflate(int offset, int length, int maxBytes) {
        try (InputStream stream = new InflaterInputStream(new ByteArrayInputStream(bytes, offset, length))) {
            byte[] inflated = stream.readNBytes(maxBytes);
            // The checksum is tested on reaching the stream's end.
            stream.read();
            return inflated;
        } catch (IOException e) {
            BadInputException fault = damaged("its pixels do not decode");
            fault.addSuppressed(e);
            throw fault;
        }
    }

    FrameSize frameSize(int width, int height) {
        try {
            return new FrameSize(width, height);
        } catch (BadInputException e) {
            throw new BadInputException("Cannot read " + path + ". " + e.getMessage(), e);
        }
    }

    BadInputException isNot(String kind, String advice) {
        String shown = advice;
        if (bytes.length == 0) {
            shown = "It is empty: make it again.";
        } else if (hasText(0, "version https://git-lfs")) {
            shown = "It is a Git LFS pointer: run 'git lfs pull'.";
        }
        return new BadInputException(path + " is not " + kind + ". " + shown);
    }

    BadInputException cutShort() {
        return damaged("it is cut short");
    }

    BadInputException damaged(String how) {
        return new BadInputException(path + " is damaged: " + how + ". Make or copy it again.");
    }

    BadInputException unsupported(String feature, String advice) {
        return new BadInputException(path + " has " + feature + ", which Spindrift cannot read. " + advice);
    }
}
