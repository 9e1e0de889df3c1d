package spindrift.script.load;

import com.google.common.base.Throwables;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.limit.Limit;
import spindrift.film.Film;
import spindrift.games.session.GameHost;
import spindrift.games.survey.Surveyor;
import spindrift.script.words.Evaluation;
import spindrift.script.words.Overrides;
import spindrift.script.words.SceneEnds;
import spindrift.script.words.ScriptGames;
import spindrift.script.words.ScriptTakes;

/** Evaluates a Groovy script to a {@link Film}. The script runs with this process's permissions. */
public final class ScriptLoader {
    /** The time allowed for one evaluation, as measured by {@link TimeLimit}. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private static final String UNREPEATABLE =
            "The script gave a different film when it was evaluated a second time, so"
                    + " its frames could never be rendered again. Use the seeded random() or random(low, high) in place of"
                    + " Math.random() or new Random(), and param(...) in place of the clock.";

    private ScriptLoader() {}

    /**
     * Loads a film, or throws {@link BadInputException} with the file and line of an error in the script or the
     * overrides. The script's own output goes to standard error.
     */
    public static Film load(Path script, Overrides overrides) {
        return load(script, overrides, file -> {});
    }

    /** Loads a film, and reports each input file to a listener before it is read, on another thread. */
    public static Film load(Path script, Overrides overrides, Consumer<Path> onFileRead) {
        return load(script, overrides, onFileRead, GameHost.UNCACHED);
    }

    /** Loads a film, and surveys its games with a host's cache and device. */
    public static Film load(Path script, Overrides overrides, Consumer<Path> onFileRead, GameHost host) {
        return load(script, overrides, TIME_LIMIT, standardError(), onFileRead, host);
    }

    /** Loads a film, and discards what the script prints. */
    public static Film loadQuietly(Path script, Overrides overrides, Consumer<Path> onFileRead, GameHost host) {
        return load(script, overrides, TIME_LIMIT, new PrintWriter(Writer.nullWriter()), onFileRead, host);
    }

    /** Reads a script's takes, without their recorded inputs, and runs no game. */
    public static ScriptTakes takes(Path script, Overrides overrides, Consumer<Path> onFileRead, Path cacheFolder) {
        try (ScriptFiles files = new ScriptFiles(onFileRead)) {
            Evaluation evaluation =
                    new Evaluation(files, overrides, standardError(), new ScriptGames(Optional.empty(), cacheFolder));
            return evaluate(
                    TIME_LIMIT,
                    new ScriptErrorTranslator(files, script),
                    evaluation,
                    () -> evaluation.runForTakes(script));
        }
    }

    /** Reads where each of a script's scenes ends. It simulates nothing, and discards what the script prints. */
    public static SceneEnds sceneEnds(Path script, Overrides overrides, Path cacheFolder) {
        try (ScriptFiles files = new ScriptFiles(file -> {})) {
            Evaluation evaluation = new Evaluation(
                    files,
                    overrides,
                    new PrintWriter(Writer.nullWriter()),
                    new ScriptGames(Optional.empty(), cacheFolder));
            return evaluate(
                    TIME_LIMIT,
                    new ScriptErrorTranslator(files, script),
                    evaluation,
                    () -> evaluation.runForEnds(script));
        }
    }

    private static PrintWriter standardError() {
        return new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    }

    static Film load(
            Path script,
            Overrides overrides,
            Duration limit,
            PrintWriter output,
            Consumer<Path> onFileRead,
            GameHost host) {
        try (ScriptFiles files = new ScriptFiles(onFileRead);
                Surveyor surveyor = new Surveyor(host)) {
            ScriptErrorTranslator errors = new ScriptErrorTranslator(files, script);
            Function<PrintWriter, Evaluation> evaluation = printer -> new Evaluation(
                    files, overrides, printer, new ScriptGames(Optional.of(surveyor), host.cacheFolder()));
            Evaluation first = evaluation.apply(output);
            Film film = evaluate(limit, errors, first, () -> first.run(script));
            Evaluation again = evaluation.apply(new PrintWriter(Writer.nullWriter()));
            if (!film.equals(evaluate(limit, errors, again, () -> again.run(script)))) {
                throw errors.explain(again.firstDifferenceFrom(film)
                        .map(place -> place.error(UNREPEATABLE))
                        .orElseGet(() -> new BadInputException(UNREPEATABLE)));
            }
            return film;
        } finally {
            output.flush();
        }
    }

    private static <T> T evaluate(
            Duration limit, ScriptErrorTranslator errors, Evaluation evaluation, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new ScriptThread(task);
        thread.start();
        try {
            return new TimeLimit(limit, thread, evaluation::isUntimed).await(task);
        } catch (ExecutionException e) {
            for (Throwable cause : Throwables.getCausalChain(e)) {
                // A missing game engine is no fault of the script.
                Throwables.throwIfInstanceOf(cause, MachineException.class);
            }
            throw errors.explain(Objects.requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            String message = "The script was stopped here after " + Limit.format(limit.toMillis() / 1000.0)
                    + " s, the most that it may take. Look for a loop that never ends.";
            throw errors.at(thread.getStackTrace(), message, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while loading a script");
        } finally {
            task.cancel(true);
        }
    }
}
