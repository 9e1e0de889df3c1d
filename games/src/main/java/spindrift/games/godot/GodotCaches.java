package spindrift.games.godot;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import spindrift.core.cache.BakeCache;
import spindrift.core.digest.Digest;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.Folders;
import spindrift.games.process.GameProcesses;
import spindrift.games.session.LaunchContext;
import spindrift.games.take.GameFile;

/** Keeps a project's imported files and its compiled shaders in the cache, so that each is made once. */
final class GodotCaches {
    private static final Duration IMPORT_LIMIT = Duration.ofMinutes(30);

    /** The import reports no progress, so its bar gets half way in this many seconds, and then slows. */
    private static final double HALF_WAY_S = 20;

    private static final String IMPORT = "godot-import-";
    private static final String SHADERS = "godot-shaders-";

    /** Every edit of a project makes new entries, which may be as large as the project. */
    private static final int VERSIONS_KEPT = 8;

    private record ProjectKey(List<GameFile> files, String engine) {}

    private final LaunchContext context;
    private final BakeCache cache;
    private final String key;
    private int shaderBytes;

    GodotCaches(LaunchContext context) {
        this.context = context;
        cache = context.host().cache();
        key = Digest.of(new ProjectKey(context.game().files(), context.device().kind()))
                .substring(0, 32);
    }

    /** Adds the imported files to a copy of the project, and the shaders to the run's profile. */
    void restore(Path project) {
        unpack(cache.getOnce(IMPORT + key, this::importProject), project);
        List.of(IMPORT, SHADERS).forEach(prefix -> cache.keepNewest(prefix, VERSIONS_KEPT));
        cache.find(SHADERS + key).ifPresent(packed -> {
            shaderBytes = packed.length;
            unpack(packed, context.processes().folder("data"));
        });
    }

    /** Stores the shaders, if this run has compiled more. */
    void keepShaders() {
        try {
            byte[] packed =
                    pack(context.processes().folder("data"), file -> file.path().contains("/shader_cache/"));
            if (packed.length > shaderBytes) {
                cache.put(SHADERS + key, packed);
            }
        } catch (BadInputException changing) {
            // Godot was still writing one. The next run will store them.
        }
    }

    /** Imports a copy of the project, and returns the files that this made or changed. */
    private byte[] importProject() {
        try (GameProcesses processes = new GameProcesses()) {
            Path project = processes.folder("game");
            context.game().files().forEach(file -> file.writeIn(project));
            DoubleConsumer progress = context.host()
                    .tasks()
                    .begin("Importing the game '" + context.game().name() + "'");
            AtomicInteger seconds = new AtomicInteger();
            ProcessBuilder command = processes.command(
                    List.of(GodotEngine.executable(), "--headless", "--path", project.toString(), "--import"));
            boolean ended = processes.runWithin(
                    command,
                    IMPORT_LIMIT,
                    () -> progress.accept(1 - HALF_WAY_S / (HALF_WAY_S + seconds.incrementAndGet())));
            // The editor writes this last. Its exit code says little, as it often crashes on its way out.
            if (!ended || !Files.exists(project.resolve(".godot/global_script_class_cache.cfg"))) {
                throw new BadInputException("Godot could not import the game '"
                        + context.game().name() + "'" + (ended ? "." : " in " + IMPORT_LIMIT.toMinutes() + " minutes.")
                        + processes.log().tail());
            }
            progress.accept(1);
            Set<String> before =
                    context.game().files().stream().map(GodotCaches::identity).collect(Collectors.toSet());
            return pack(
                    project,
                    file -> !before.contains(identity(file)) && !file.path().startsWith(".godot/editor/"));
        }
    }

    private static String identity(GameFile file) {
        return file.content().digest() + file.path();
    }

    private static byte[] pack(Path folder, Predicate<GameFile> wanted) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Path path : Folders.walk(folder, Integer.MAX_VALUE)) {
                if (Files.isRegularFile(path)) {
                    GameFile file = GameFile.of(folder.relativize(path).toString(), Files.readAllBytes(path));
                    if (wanted.test(file)) {
                        zip.putNextEntry(new ZipEntry(file.path()));
                        zip.write(file.content().bytes());
                    }
                }
            }
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
        return bytes.toByteArray();
    }

    private static void unpack(byte[] packed, Path folder) {
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(packed))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                GameFile.of(entry.getName(), zip.readAllBytes()).writeIn(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
