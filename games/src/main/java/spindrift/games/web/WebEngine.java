package spindrift.games.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.core.device.Device;
import spindrift.core.error.MachineException;
import spindrift.games.process.GameProcesses;
import spindrift.games.session.GameEngine;
import spindrift.games.session.GameLink;
import spindrift.games.session.LaunchContext;

/** Runs web games. */
public final class WebEngine implements GameEngine {
    private static final String SWIFTSHADER = "SwiftShader";

    /** Matches ANGLE's description of a device: its vendor, its renderer and its driver. */
    private static final Pattern ANGLE = Pattern.compile("ANGLE \\([^,]*, (.*), ([^,]*)\\)");

    private final Supplier<List<Device>> devices = Suppliers.memoize(() -> probe())::get;

    @Override
    public List<Device> devices() {
        return devices.get();
    }

    /** Returns the system's OpenGL device if it works, and SwiftShader unless that is in software already. */
    private static List<Device> probe() {
        List<Device> found = new ArrayList<>();
        probe(false, 0).ifPresent(found::add);
        if (found.stream().noneMatch(Device::software)) {
            probe(true, found.size()).ifPresent(found::add);
        }
        if (found.isEmpty()) {
            throw new MachineException(Chromium.executable()
                    + " has no WebGL here. Install Mesa: sudo apt-get install libegl-mesa0 libgl1-mesa-dri");
        }
        return List.copyOf(found);
    }

    private static Optional<Device> probe(boolean swiftShader, int index) {
        try (GameProcesses processes = new GameProcesses()) {
            Process browser = Chromium.start(processes, swiftShader, List.of("--host-resolver-rules=MAP * ~NOTFOUND"));
            DevTools tools = new DevTools(browser, processes.log());
            String version = tools.call(DevTools.BROWSER, "Browser.getVersion", none -> {})
                    .path("product")
                    .asText();
            JsonNode gpu = tools.call(DevTools.BROWSER, "SystemInfo.getInfo", none -> {})
                    .path("gpu");
            Matcher angle =
                    ANGLE.matcher(gpu.path("auxAttributes").path("glRenderer").asText());
            if (!angle.matches()) {
                return Optional.empty();
            }
            String renderer = angle.group(1).contains(SWIFTSHADER) ? SWIFTSHADER : angle.group(1);
            return Optional.of(GameEngine.device(index, renderer, version + ", " + angle.group(2)));
        }
    }

    @Override
    public GameLink launch(LaunchContext context) {
        return WebLink.launch(context, context.device().renderer().equals(SWIFTSHADER));
    }
}
