package spindrift.actors.gltf;

import com.openize.drako.Draco;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import spindrift.actors.gltf.DecoderSandbox.SandboxedCodec;

/** The child process of {@link DecoderSandbox}. It replies when it starts and after each safe request, or else ends. */
final class DecoderSandboxMain {
    static final int READY = 1;

    /** The processor time that any request may take. A busy machine does not use it up, as it would wall time. */
    private static final long BASE_CPU_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final long POLL_MS = 100;

    private DecoderSandboxMain() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(System.in);
        try (OutputStream replies = new FileOutputStream(FileDescriptor.out)) {
            do {
                replies.write(READY);
            } while (serve(requests));
        }
    }

    private static boolean serve(DataInputStream requests) throws IOException, InterruptedException {
        SandboxedCodec codec = SandboxedCodec.valueOf(requests.readUTF());
        long cpuNanos = BASE_CPU_NANOS + requests.readLong();
        byte[] data = requests.readNBytes(requests.readInt());
        FutureTask<Void> decoding = new FutureTask<>(() -> {
            switch (codec) {
                case DRACO -> Draco.decode(data);
                case KTX -> new KtxDecoder("", ByteBuffer.wrap(data)).decode(DecoderSandbox.DISABLED);
            }
            return null;
        });
        Thread thread = new Thread(decoding);
        thread.setDaemon(true);
        thread.start();
        while (true) {
            try {
                decoding.get(POLL_MS, TimeUnit.MILLISECONDS);
                return true;
            } catch (ExecutionException e) {
                // The parent meets any other failure for itself, and reports it.
                return !(e.getCause() instanceof VirtualMachineError);
            } catch (TimeoutException e) {
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > cpuNanos) {
                    return false;
                }
            }
        }
    }
}
