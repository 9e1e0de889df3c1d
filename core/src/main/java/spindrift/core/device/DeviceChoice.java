package spindrift.core.device;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;

/** The user's choice of render device. Only {@link #AUTO} falls back to a type that it does not prefer. */
public sealed interface DeviceChoice {
    DeviceChoice AUTO = DeviceType.AUTO;

    static DeviceChoice parse(String text) {
        if (text.matches("[0-9]{1,9}")) {
            return new Numbered(Integer.parseInt(text));
        }
        return Arrays.stream(DeviceType.values())
                .filter(kind -> kind.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + text
                        + "' is not a device. Use gpu, software, all, or a number from 'spindrift doctor'."));
    }

    /** Picks one of the devices, of which there is at least one. */
    Device pick(List<Device> devices);

    /** Picks the devices that workers share. */
    List<Device> pickAll(List<Device> devices);

    private static String listed(List<Device> devices) {
        return devices.stream()
                        .map(device -> device.index() + ": " + device.renderer())
                        .collect(Collectors.joining("; ", "The devices are ", "."))
                + GpuGrant.of(System.getenv())
                        .map(grant -> " " + grant.explanation())
                        .orElse("");
    }

    /** The first device of a type. */
    enum DeviceType implements DeviceChoice {
        /** A GPU if there is one. */
        AUTO,
        GPU,
        SOFTWARE,
        /** Every GPU where several can be used, and otherwise the same as {@link #AUTO}. */
        ALL;

        @Override
        public Device pick(List<Device> devices) {
            return devices.stream()
                    .filter(device -> device.software() == (this == SOFTWARE))
                    .findFirst()
                    .or(() -> this == AUTO || this == ALL ? devices.stream().findFirst() : Optional.empty())
                    .orElseThrow(() -> new MachineException("This machine has no "
                            + (this == GPU ? "GPU" : "software renderer") + " with OpenGL 4.5. " + listed(devices)));
        }

        @Override
        public List<Device> pickAll(List<Device> devices) {
            Device first = pick(devices);
            return devices.stream()
                    .filter(device -> this == ALL ? device.software() == first.software() : device.equals(first))
                    .toList();
        }
    }

    /** The device with a given index. */
    record Numbered(int index) implements DeviceChoice {
        @Override
        public Device pick(List<Device> devices) {
            return devices.stream()
                    .filter(device -> device.index() == index)
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("There is no device " + index + ". " + listed(devices)));
        }

        @Override
        public List<Device> pickAll(List<Device> devices) {
            return List.of(pick(devices));
        }
    }
}
