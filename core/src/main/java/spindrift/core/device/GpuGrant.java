package spindrift.core.device;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * The NVIDIA GPUs that a scheduler has granted to this process. EGL lists every GPU whatever the environment says, and
 * in its own order, so devices are matched by UUID or by CUDA device number.
 *
 * @param variable the environment variable that holds the grant
 * @param value a comma-separated list of numbers or UUIDs
 */
public record GpuGrant(String variable, String value) {
    /** Slurm and most other schedulers set the first variable. OpenCue sets the second. */
    private static final List<String> VARIABLES = List.of("CUDA_VISIBLE_DEVICES", "CUE_GPU_CORES");

    /** The kind of driver behind an EGL device. */
    public enum Driver {
        NVIDIA,
        OTHER_GPU,
        SOFTWARE
    }

    /** An unopened device. The number is EGL_NV_device_cuda's, and the UUID is EGL_EXT_device_persistent_id's. */
    public record EglDevice(long handle, Driver driver, OptionalLong cudaNumber, Optional<UUID> uuid) {}

    public static Optional<GpuGrant> of(Map<String, String> environment) {
        return VARIABLES.stream()
                .filter(environment::containsKey)
                .findFirst()
                .map(name -> new GpuGrant(name, environment.getOrDefault(name, "")));
    }

    /** Returns the devices that may be used. With no NVIDIA GPU the grant does not apply, so all are allowed. */
    public List<EglDevice> allowed(List<EglDevice> devices) {
        List<EglDevice> nvidia = only(devices, device -> device.driver == Driver.NVIDIA);
        List<EglDevice> granted = granted(nvidia);
        return only(
                devices, device -> nvidia.isEmpty() || device.driver == Driver.SOFTWARE || granted.contains(device));
    }

    private List<EglDevice> granted(List<EglDevice> nvidia) {
        // As in CUDA, the list ends at the first entry that is not valid, such as -1.
        List<String> entries = Arrays.stream(value.toLowerCase(Locale.ROOT).split(",", -1))
                .map(String::strip)
                .takeWhile(entry -> entry.matches("\\d{1,9}|(gpu|mig)-.+"))
                .toList();
        Predicate<EglDevice> named = device -> entries.stream().anyMatch(entry -> isNamed(device, entry));
        if (entries.stream().allMatch(entry -> entry.startsWith("gpu-"))
                && nvidia.stream().allMatch(device -> device.uuid.isPresent())) {
            return only(nvidia, named);
        }
        // CUDA numbers from 0 only the devices that the variable and the process's control group allow.
        List<EglDevice> numbered = only(nvidia, device -> device.cudaNumber.isPresent());
        List<EglDevice> visible = numbered.isEmpty() ? nvidia : numbered;
        return visible.size() <= entries.size() ? visible : only(visible, named);
    }

    /** Returns whether an entry names the device, by its number or by a prefix of its UUID. */
    private static boolean isNamed(EglDevice device, String entry) {
        return entry.matches("\\d+")
                ? device.cudaNumber.equals(OptionalLong.of(Long.parseLong(entry)))
                : device.uuid.isPresent() && ("gpu-" + device.uuid.get()).startsWith(entry);
    }

    private static List<EglDevice> only(List<EglDevice> devices, Predicate<EglDevice> wanted) {
        return devices.stream().filter(wanted).toList();
    }

    /** Returns a sentence for an error that lists devices. */
    public String explanation() {
        return variable + " is '" + value + "', and an NVIDIA GPU is listed only if it is known to be one of those.";
    }
}
