package spindrift.games.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import spindrift.core.error.MachineException;
import spindrift.core.frame.FrameSize;

/** Starts an X server with no screen, for a game that needs a window. */
public final class VirtualDisplay {
    /** Names a display to use in place of Xvfb, such as one with a GPU. */
    private static final String OWN_DISPLAY = "SPINDRIFT_DISPLAY";

    private static final int COOKIE_BYTES = 16;
    private static final String COOKIE_KIND = "MIT-MAGIC-COOKIE-1";
    private static final short ANY_HOST = -1;

    private VirtualDisplay() {}

    public static boolean isAvailable() {
        return System.getenv(OWN_DISPLAY) != null || Executables.find("Xvfb").isPresent();
    }

    /** Starts a display that only this run can use, and returns the environment variables that name it. */
    public static Map<String, String> start(GameProcesses processes, FrameSize size) {
        String own = System.getenv(OWN_DISPLAY);
        if (own != null) {
            return Map.of("DISPLAY", own);
        }
        String xvfb = Executables.find("Xvfb")
                .orElseThrow(
                        () -> new MachineException(
                                "There is no Xvfb on PATH, which Godot needs for a window. Install it: sudo apt-get install xvfb"));
        try {
            Path authority = Files.write(processes.folder("x").resolve("authority"), cookie());
            // With only an abstract socket and a number of its own choice, it leaves no file behind when it is killed.
            Process server = processes.start(processes
                    .command(List.of(
                            xvfb,
                            "-displayfd",
                            "1",
                            "-screen",
                            "0",
                            size + "x24",
                            "-nolisten",
                            "tcp",
                            "-nolisten",
                            "unix",
                            "-noreset",
                            "-auth",
                            authority.toString()))
                    .redirectOutput(ProcessBuilder.Redirect.PIPE)
                    .redirectError(processes.folder("x").resolve("log").toFile()));
            String number = server.inputReader(UTF_8).readLine();
            if (number == null) {
                throw new MachineException("Xvfb did not start."
                        + new GameLog(processes.folder("x").resolve("log")).tail());
            }
            return Map.of("DISPLAY", ":" + number, "XAUTHORITY", authority.toString());
        } catch (IOException e) {
            throw new MachineException("Xvfb did not start: " + e.getMessage(), e);
        }
    }

    /** Returns an Xauthority entry for any host and display: a family, and then four counted strings. */
    private static byte[] cookie() {
        byte[] secret = new byte[COOKIE_BYTES];
        new SecureRandom().nextBytes(secret);
        return ByteBuffer.allocate(5 * Short.BYTES + COOKIE_KIND.length() + COOKIE_BYTES)
                .putShort(ANY_HOST)
                .putInt(0)
                .putShort((short) COOKIE_KIND.length())
                .put(COOKIE_KIND.getBytes(UTF_8))
                .putShort((short) COOKIE_BYTES)
                .put(secret)
                .array();
    }
}
