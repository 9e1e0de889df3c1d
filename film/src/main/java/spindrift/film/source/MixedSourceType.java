package spindrift.film.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.TaskListener;
import spindrift.film.Film;
import spindrift.film.Scene;

/** The type of a film that cuts between the scenes of several frame sources. The first part numbers the devices. */
record MixedSourceType(List<FrameSourceType> parts) implements FrameSourceType {
    @Override
    public Class<Scene> sceneType() {
        return Scene.class;
    }

    @Override
    public FrameSource open(Film film) {
        return new MixedSource(parts.stream().map(part -> part.open(film)).toList());
    }

    @Override
    public List<Device> devices() {
        return parts.get(0).devices().stream().map(this::withOtherParts).toList();
    }

    /** Adds each other part's device. It is of the same sort, GPU or software, if the part has one. */
    private Device withOtherParts(Device first) {
        return first.with(parts.stream()
                .skip(1)
                .map(FrameSourceType::devices)
                .map(devices -> devices.stream()
                        .filter(device -> device.software() == first.software())
                        .findFirst()
                        .orElse(devices.get(0)))
                .toList());
    }

    @Override
    public FrameRenderer openRenderer(DeviceChoice choice, Path cacheFolder, TaskListener tasks) {
        Device device = choice.pick(devices());
        return new MixedRenderer(device, part -> {
            Device own = part == 0 ? device : device.others().get(part - 1);
            return parts.get(part).openRenderer(new DeviceChoice.Numbered(own.index()), cacheFolder, tasks);
        });
    }

    @Override
    public Optional<Scene> selfTestScene() {
        return Optional.empty();
    }
}
