package spindrift.cli.options;

import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.time.FrameRate;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Soundtrack;
import spindrift.film.Film;
import spindrift.film.ScriptInfo;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSources;
import spindrift.film.source.Selection;
import spindrift.games.session.GameHost;
import spindrift.golden.review.UserText;
import spindrift.golden.run.VariantLoader;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.script.words.SceneEnds;
import spindrift.script.words.ScriptTakes;

/** The flags of every command that reads a script. */
public final class ScriptOptions {
    @Option(
            names = "--shot",
            paramLabel = "NAME",
            description = "Only this shot. Frames and times count from its start.")
    Optional<String> shot = Optional.empty();

    @Option(names = "--size", paramLabel = "WxH", description = "In place of the script's size.")
    Optional<FrameSize> size = Optional.empty();

    @Option(names = "--fps", paramLabel = "R", description = "In place of the script's rate: 24, 29.97, 30000/1001.")
    Optional<FrameRate> rate = Optional.empty();

    @Option(names = "--quality", paramLabel = "Q", description = "draft, standard (the default) or final.")
    Quality quality = Quality.STANDARD;

    @Option(names = "--samples", paramLabel = "N", description = "Samples per pixel, in place of the quality's own.")
    Optional<Integer> samples = Optional.empty();

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=VALUE",
            description = "Sets a param that the script declares.")
    List<String> parameters = new ArrayList<>();

    @Mixin
    DeviceOptions device = new DeviceOptions();

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec command;

    private final FileGuard files = new FileGuard();

    /** Returns the command's file guard. Loading a script declares it, and all that it reads, as inputs. */
    public FileGuard files() {
        return files;
    }

    /** Loads a script, and selects the whole film or the chosen shot. */
    public Selection load(Path script) {
        return load(script, false);
    }

    /** Loads a script, and adds a burn-in if asked, even where the script has none. */
    public Selection load(Path script, boolean burnIn) {
        return load(script, Optional.empty(), burnIn, file -> {});
    }

    /** Loads a script, and passes each other file that it reads to {@code reading}. */
    public Selection load(Path script, Consumer<Path> reading) {
        return load(script, Optional.empty(), false, reading);
    }

    Selection load(Path script, Optional<Long> handles, boolean burnIn, Consumer<Path> reading) {
        Overrides overrides = new Overrides(size, rate, FlagValues.parameters(parameters), handles);
        files.reads(script);
        Film film = ScriptLoader.load(script, overrides, reading.andThen(files::reads), gameHost());
        FrameSource source = FrameSources.open(burnIn ? film.withBurnIn() : film);
        return shot.isEmpty() ? Selection.wholeFilm(source) : Selection.wholeShot(source, shot.get());
    }

    /** Returns a loader of a script with only some of its {@code -p} flags. {@code sizeOf} gives a film's own size. */
    public VariantLoader variants(Path script, Function<Film, FrameSize> sizeOf) {
        return names -> {
            Map<String, String> kept = Maps.filterKeys(FlagValues.parameters(parameters), names::contains);
            try {
                Film film = ScriptLoader.loadQuietly(script, new Overrides(size, rate, kept), files::reads, gameHost());
                return Optional.of(
                        new VariantLoader.LoadedVariant(FrameSources.open(film), settings(sizeOf.apply(film))));
            } catch (BadInputException | MachineException e) {
                String with = kept.isEmpty() ? "without -p" : "with only -p " + String.join(", ", kept.keySet());
                ((TerminalCommand) command.userObject())
                        .terminal.log(UserText.oneLine(script + " does not load " + with
                                + ", so it shares no baselines with that run: " + e.getMessage()));
                return Optional.empty();
            }
        };
    }

    /** Reads a script's takes of games, and runs none of them. */
    public ScriptTakes takes(Path script) {
        files.reads(script);
        Overrides overrides = new Overrides(size, rate, FlagValues.parameters(parameters));
        return ScriptLoader.takes(script, overrides, files::reads, device.cacheFolder());
    }

    /** Reads where each scene of a script that has been loaded ends. */
    public SceneEnds sceneEnds(Path script) {
        Overrides overrides = new Overrides(size, rate, FlagValues.parameters(parameters));
        return ScriptLoader.sceneEnds(script, overrides, device.cacheFolder());
    }

    /** Returns the cache, the device and the progress display for running games. */
    public GameHost gameHost() {
        return device.gameHost(((TerminalCommand) command.userObject()).terminal);
    }

    public RenderSettings settings(FrameSize scriptSize) {
        return new RenderSettings(size.orElse(scriptSize), quality, samples.orElse(quality.defaultSamples()));
    }

    /** Creates a render job, and declares its outputs to the file guard. */
    public RenderJob job(Path script, Selection selection, List<OutputPattern> outputs) {
        Film film = selection.timeline().film();
        Soundtrack.check(film);
        RenderJob job = new RenderJob(ScriptInfo.of(script), selection, settings(film.size()), outputs);
        job.declareOutputs(files);
        return job;
    }

    /** Returns whether the script's own frame rate is used. */
    public boolean keepsRate() {
        return rate.isEmpty();
    }

    /** Returns whether {@code --shot} was given. */
    public boolean narrowed() {
        return shot.isPresent();
    }

    public DeviceOptions device() {
        return device;
    }
}
