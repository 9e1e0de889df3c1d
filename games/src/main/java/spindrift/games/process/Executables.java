package spindrift.games.process;

import com.google.common.base.Splitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.error.MachineException;

/** Finds the programs that run games. A job never names one, so each machine chooses its own. */
public final class Executables {
    private Executables() {}

    /** Returns the program that an environment variable names, or else the first of some names that is on PATH. */
    public static String require(String variable, List<String> names, String advice) {
        Optional<String> chosen = Optional.ofNullable(System.getenv(variable)).filter(value -> !value.isEmpty());
        if (chosen.isPresent()) {
            return find(chosen.get())
                    .orElseThrow(() ->
                            new MachineException(variable + " is '" + chosen.get() + "', which is not a program."));
        }
        return names.stream()
                .flatMap(name -> find(name).stream())
                .findFirst()
                .orElseThrow(() -> new MachineException("There is no " + String.join(" or ", names) + " on PATH. "
                        + advice + ", or set " + variable + "."));
    }

    /** Returns the absolute path of a program, given by its path or by its name on PATH. */
    public static Optional<String> find(String name) {
        Stream<Path> places = name.contains("/")
                ? Stream.of(Path.of(name))
                : Splitter.on(':')
                        .splitToStream(System.getenv().getOrDefault("PATH", ""))
                        .map(folder -> Path.of(folder, name));
        return places.filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(file -> file.toAbsolutePath().toString())
                .findFirst();
    }
}
