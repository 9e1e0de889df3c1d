package spindrift.engine.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.JNI;
import org.lwjgl.system.linux.DynamicLinkLoader;

class NativeExitHandlersTest {
    private static final int STATUS = 7;
    private static final String HOOK_OUTPUT = "The shutdown hook ran";

    /** A process with an exit handler that kills it, as a faulty driver's does. */
    static final class FaultyProcess {
        private static final long SIGKILL = 9;

        private FaultyProcess() {}

        public static void main(String[] arguments) {
            long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
            long register = DynamicLinkLoader.dlsym(libc, "__cxa_atexit");
            JNI.invokePPPI(DynamicLinkLoader.dlsym(libc, "raise"), SIGKILL, 0L, register);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(HOOK_OUTPUT)));
            if (Boolean.parseBoolean(arguments[0])) {
                NativeExitHandlers.skip();
            }
            System.exit(STATUS);
        }
    }

    private static Process start(boolean skip) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(java, "-cp", classPath, FaultyProcess.class.getName(), String.valueOf(skip))
                .redirectErrorStream(true)
                .start();
    }

    @Test
    void skippingAFaultyHandlerKeepsTheStatusAndTheShutdownHooks() throws IOException, InterruptedException {
        assertThat(start(false).waitFor()).isNotEqualTo(STATUS);

        Process process = start(true);
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(HOOK_OUTPUT);
        assertThat(process.waitFor()).isEqualTo(STATUS);
    }
}
