package spindrift.actors.gltf;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tries compressed data in a child process, before this one decodes it. Damage that no header shows can crash libktx,
 * or send the Draco library into an endless loop. The child starts on first use, and serves one model.
 */
final class DecoderSandbox implements AutoCloseable {
    /** Accepts all data untried. A saved model uses it, since its data was tried when its script loaded. */
    static final DecoderSandbox DISABLED = new DecoderSandbox(false);

    /** A decoder, with generous bounds on what it needs for each triangle or texel. */
    enum SandboxedCodec {
        DRACO(100_000, 1024),
        KTX(1000, 8);

        final long cpuNanosPerItem;
        final long heapBytesPerItem;

        SandboxedCodec(long cpuNanosPerItem, long heapBytesPerItem) {
            this.cpuNanosPerItem = cpuNanosPerItem;
            this.heapBytesPerItem = heapBytesPerItem;
        }
    }

    private static final long BASE_HEAP_BYTES = 256L << 20;

    private static final List<String> JVM_FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable");

    private final boolean enabled;
    private @Nullable Process child;
    private long childHeapBytes;

    DecoderSandbox() {
        this(true);
    }

    private DecoderSandbox(boolean enabled) {
        this.enabled = enabled;
    }

    /** Returns whether a decoder finishes or fails cleanly, on data that holds this many triangles or texels. */
    boolean isSafe(SandboxedCodec codec, ByteBuffer data, long items) {
        if (!enabled) {
            return true;
        }
        try {
            Process process = childWithHeap(codec.heapBytesPerItem * items + 2L * data.limit());
            DataOutputStream request = new DataOutputStream(process.getOutputStream());
            request.writeUTF(codec.name());
            request.writeLong(codec.cpuNanosPerItem * items);
            request.writeInt(data.limit());
            request.write(data.array(), data.arrayOffset(), data.limit());
            request.flush();
            return process.getInputStream().read() == DecoderSandboxMain.READY;
        } catch (IOException e) {
            throw new UncheckedIOException("The process that checks compressed models failed", e);
        }
    }

    private Process childWithHeap(long bytes) throws IOException {
        if (child != null && bytes <= childHeapBytes) {
            return child;
        }
        close();
        childHeapBytes = Math.max(2 * bytes, BASE_HEAP_BYTES);
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.command().addAll(JVM_FLAGS);
        builder.command().add("-Xmx" + (childHeapBytes >> 20) + "m");
        builder.command()
                .addAll(List.of("-cp", System.getProperty("java.class.path"), DecoderSandboxMain.class.getName()));
        Process started = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        child = started;
        if (started.getInputStream().read() != DecoderSandboxMain.READY) {
            throw new IOException("It did not start");
        }
        return started;
    }

    @Override
    public void close() {
        if (child != null) {
            child.destroyForcibly();
            child = null;
        }
    }
}
