package spindrift.games.web;

import com.sun.security.auth.module.UnixSystem;
import java.util.ArrayList;
import java.util.List;
import spindrift.games.process.Executables;
import spindrift.games.process.GameProcesses;

/** Starts a headless Chromium that can reach nothing but the game's own server. */
final class Chromium {
    private static final List<String> ALWAYS = List.of(
            "--headless",
            "--remote-debugging-pipe",
            "--enable-logging=stderr",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-extensions",
            "--disable-crash-reporter",
            "--disable-breakpad",
            "--disable-dev-shm-usage",
            "--password-store=basic",
            "--disable-gpu-watchdog",
            "--disable-hang-monitor",
            "--disable-background-timer-throttling",
            "--disable-renderer-backgrounding",
            "--disable-backgrounding-occluded-windows",
            "--mute-audio",
            "--autoplay-policy=document-user-activation-required",
            "--hide-scrollbars",
            "--force-color-profile=srgb",
            "--lang=en-US",
            "--disable-lcd-text",
            "--enable-unsafe-webgpu",
            "--enable-unsafe-swiftshader",
            // The browser would move a canvas between the CPU and the GPU as it saw fit, and the two differ.
            "--disable-accelerated-2d-canvas",
            "--disable-gpu-rasterization",
            "--disable-partial-raster",
            "--disable-checker-imaging");

    private static final List<String> SYSTEM_GL =
            List.of("--enable-gpu", "--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist");
    private static final List<String> SWIFTSHADER = List.of("--use-gl=angle", "--use-angle=swiftshader");

    /** Chromium reads commands from descriptor 3 and answers on 4, which Java cannot pass. */
    private static final String WITH_PIPES = "exec \"$@\" 3<&0 4>&1 0</dev/null 1>&2";

    private Chromium() {}

    static String executable() {
        return Executables.require(
                "SPINDRIFT_BROWSER",
                List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
                "Install one: sudo apt-get install chromium-headless-shell");
    }

    /** Starts the browser, on the system's OpenGL or else its own software renderer. Other flags may be added. */
    static Process start(GameProcesses processes, boolean swiftShader, List<String> more) {
        List<String> words = new ArrayList<>(List.of("sh", "-c", WITH_PIPES, "sh", executable()));
        words.addAll(ALWAYS);
        words.addAll(swiftShader ? SWIFTSHADER : SYSTEM_GL);
        words.addAll(more);
        words.add("--user-data-dir=" + processes.folder("profile"));
        if (new UnixSystem().getUid() == 0) {
            // Chromium refuses to start as root with its sandbox.
            words.add("--no-sandbox");
        }
        words.add("about:blank");
        return processes.start(processes.command(words).redirectOutput(ProcessBuilder.Redirect.PIPE));
    }
}
