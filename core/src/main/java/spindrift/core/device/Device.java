package spindrift.core.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;

/**
 * A GPU or software renderer. {@code index} is its {@code --device} number, and {@code maxSide} is in pixels.
 *
 * @param others the devices of the other frame sources, in a film that mixes several
 */
public record Device(int index, String renderer, String driver, boolean software, int maxSide, List<Device> others) {
    /** Separates the kinds of several devices. */
    public static final String KIND_SEPARATOR = " + ";

    private static final String VENDOR_KEY = "vendor_id";

    /** Mesa's AMD drivers end the name with kernel versions: "(navi21, LLVM 15.0.6, DRM 3.49, 6.1.0-13-amd64)". */
    private static final Pattern KERNEL_VERSIONS = Pattern.compile("(, )?\\bDRM \\d[\\d.]*((, | / )\\d[^,()]*)?");

    /** Strips kernel versions from the name. They change no pixel, so an update must not discard finished frames. */
    public Device {
        renderer = KERNEL_VERSIONS
                .matcher(renderer)
                .replaceAll("")
                .replace("(, ", "(")
                .replace(" ()", "")
                .replace(KIND_SEPARATOR, ", ");
        driver = driver.replace(KIND_SEPARATOR, ", ");
        others = List.copyOf(others);
    }

    public Device(int index, String renderer, String driver, boolean software, int maxSide) {
        this(index, renderer, driver, software, maxSide, List.of());
    }

    /** Returns this device together with those of a film's other frame sources. */
    public Device with(List<Device> rest) {
        return new Device(index, renderer, driver, software, maxSide, rest);
    }

    /** Returns a key shared by devices that give identical pixels. In software, it includes the CPU's maker. */
    public String kind() {
        return renderer + ", " + driver + (software ? ", " + cpuMaker() : "")
                + others.stream().map(other -> KIND_SEPARATOR + other.kind()).collect(Collectors.joining());
    }

    /** Returns {@link #kind} without the driver, or the compiler version in a software renderer's name. */
    public String model() {
        return software ? renderer.replaceFirst(" \\(.*", "") + ", " + cpuMaker() : renderer;
    }

    /** Returns a short name for the device's vendor. */
    public String family() {
        String name = renderer.toLowerCase(Locale.ROOT);
        if (name.matches(".*(nvidia|geforce|quadro|tesla).*")) {
            return "nvidia";
        }
        if (name.matches(".*(amd|radeon).*")) {
            return "amd";
        }
        return name.contains("intel") ? "intel" : name.replaceFirst("(?s)^[^a-z0-9]*([a-z0-9]{1,40}).*", "$1");
    }

    /** Throws if a frame is too large for this device. */
    public void requireRoomFor(FrameSize size) {
        if (size.longSide() > maxSide) {
            throw new BadInputException(renderer + " cannot render " + size + ": its longest side is " + maxSide
                    + " pixels. Use a smaller size.");
        }
    }

    private static String cpuMaker() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith(VENDOR_KEY))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(System.getProperty("os.arch"));
        } catch (IOException e) {
            return System.getProperty("os.arch");
        }
    }
}
