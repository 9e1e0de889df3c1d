package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.PartialFile;
import spindrift.core.file.TemporaryFolder;
import spindrift.core.frame.Frame;
import spindrift.core.time.FrameRate;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.video.VideoReader;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.engine.gl.GlContext;
import spindrift.film.source.DeviceSelfTest;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.FrameSources;
import spindrift.games.survey.GameEngines;
import spindrift.games.take.EngineKind;

/** Checks everything that rendering needs, by really using it. */
@Command(
        name = "doctor",
        description = "List the devices, and try rendering and encoding.",
        footer = "  spindrift doctor --device gpu")
final class DoctorCommand extends TerminalCommand {
    @Mixin
    DeviceOptions options = new DeviceOptions();

    /** The result of one check. Its components are the keys of the JSON output. */
    private record Diagnosis(String name, boolean ok, String message) {}

    @Override
    public Integer call() {
        List<Device> devices = new ArrayList<>();
        List<Diagnosis> findings = new ArrayList<>();
        findings.add(attempt(
                "java", () -> Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores"));
        findings.add(attempt("opengl", () -> findDevices(devices)));
        if (!devices.isEmpty()) {
            options.choice().pick(devices);
        }
        findings.add(attempt("cache", this::tryCache));
        findings.add(attempt("video", DoctorCommand::tryVideo));
        findings.add(attempt("render", this::tryRender));
        findings.add(attempt("games", DoctorCommand::findEngines));
        Optional<Diagnosis> fault =
                findings.stream().filter(finding -> !finding.ok()).findFirst();
        terminal.result(lines(devices, findings), keys -> {
            Version.describe(keys);
            ArrayNode rows = keys.put("ok", fault.isEmpty()).putArray("devices");
            devices.forEach(device -> describe(rows.addObject(), device));
            keys.putPOJO("checks", findings);
            fault.ifPresent(finding -> keys.putObject("error").put("message", finding.message()));
        });
        return fault.isPresent() ? ExitCode.MACHINE_FAILED : ExitCode.DONE;
    }

    private static Diagnosis attempt(String name, Supplier<String> check) {
        try {
            return new Diagnosis(name, true, check.get());
        } catch (BadInputException | MachineException e) {
            return new Diagnosis(name, false, String.valueOf(e.getMessage()));
        }
    }

    private static String findDevices(List<Device> devices) {
        devices.addAll(GlContext.devices());
        // If there is no device, opening one throws with the engine's own advice.
        try (GlContext context = GlContext.open(DeviceChoice.AUTO)) {
            return "the default is device " + context.device().index();
        }
    }

    private String tryCache() {
        PartialFile.prepare(options.cacheFolder().resolve("probe"));
        return options.cacheFolder() + " can be written";
    }

    private static String tryVideo() {
        try (TemporaryFolder folder = TemporaryFolder.create()) {
            return tryVideo(folder.path().resolve("test.mp4"));
        }
    }

    private static String tryVideo(Path file) {
        try (VideoSink sink = VideoSink.open(file, VideoSettings.silent(DeviceSelfTest.SIZE, new FrameRate(30, 1)))) {
            sink.accept(0, new Frame(DeviceSelfTest.SIZE, new byte[DeviceSelfTest.SIZE.pixels() * Frame.CHANNELS]));
            sink.finish();
        }
        try (VideoReader reader = VideoReader.open(file)) {
            if (reader.next().isEmpty()) {
                throw new MachineException("FFmpeg could not decode its own video. Delete ~/.javacpp and try again.");
            }
            return "FFmpeg " + Ffmpeg.version() + " encodes and decodes H.264";
        }
    }

    private String tryRender() {
        Set<String> results = new TreeSet<>();
        for (FrameSourceType source : Iterables.filter(FrameSources.all(), type -> !type.runsUserCode())) {
            try (FrameRenderer renderer = options.open(source, terminal)) {
                DeviceSelfTest.run(source, renderer);
                results.add("device " + renderer.device().index() + " draws a frame");
            }
        }
        return String.join("; ", results);
    }

    /** Lists the game engines. A machine may lack them, since only a film of a game needs one. */
    private static String findEngines() {
        return Stream.of(EngineKind.WEB, EngineKind.GODOT)
                .map(kind -> {
                    String name = kind.name().toLowerCase(Locale.ROOT);
                    try {
                        Device device = GameEngines.of(kind).devices().get(0);
                        return name + " on " + device.renderer() + ", " + device.driver();
                    } catch (MachineException missing) {
                        return "no " + name + " (" + missing.getMessage() + ")";
                    }
                })
                .collect(Collectors.joining("; "));
    }

    private static List<String> lines(List<Device> devices, List<Diagnosis> findings) {
        List<String> lines = new ArrayList<>(List.of(Version.line()));
        devices.forEach(device -> lines.add("device " + device.index() + " (" + (device.software() ? "software" : "gpu")
                + "): " + device.renderer() + ", OpenGL " + device.driver()));
        findings.forEach(
                finding -> lines.add((finding.ok() ? "ok    " : "FAIL  ") + finding.name() + ": " + finding.message()));
        return lines;
    }

    private static void describe(ObjectNode row, Device device) {
        row.put("index", device.index()).put("renderer", device.renderer());
        row.put("driver", device.driver()).put("software", device.software());
    }
}
