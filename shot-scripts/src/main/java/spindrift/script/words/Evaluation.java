package spindrift.script.words;

import groovy.lang.Binding;
import groovy.lang.Closure;
import groovy.lang.Script;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerHelper;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.noise.Hash;
import spindrift.core.script.Spelling;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.Shot;
import spindrift.film.source.SceneWord;
import spindrift.script.value.Arguments;
import spindrift.script.value.SourceLocation;
import spindrift.world.scene.WorldScene;

/** One run of a script and its included files, which produces a film. */
public final class Evaluation {
    /** Compiles script files and caches assets, for all evaluations of one script. */
    public interface Sources {
        Class<?> compiled(Path file);

        /** Records a file that the script refers to, before it is read. */
        void recordInput(Path file);

        /** Returns the result of {@code reader} on a file. It runs once for each file and type. */
        <T> T content(Path file, Class<T> type, Function<Path, T> reader);
    }

    // Thread-local, because Groovy creates scripts and calls unit properties with no way to pass context.
    private static final ThreadLocal<Evaluation> CURRENT = new ThreadLocal<>();
    private static final String OUTPUT_VARIABLE = "out";

    private final Sources sources;
    private final PrintWriter output;
    private final FilmSettings settings;
    private final ScriptGames games;
    private final ParameterRegistry parameters;
    private final BlockScope scope = new BlockScope();
    private final WorldQueries queries = new WorldQueries(this);
    private final VoyageSources voyages = new VoyageSources(this);
    private final Binding binding = new Binding();
    private final Deque<Path> files = new ArrayDeque<>();
    private final Deque<Class<?>> running = new ArrayDeque<>();
    private final Set<Class<?>> included = new HashSet<>();
    private final Map<String, Scene> scenes = new LinkedHashMap<>();
    private final Map<String, Shot> shots = new LinkedHashMap<>();
    private final Map<String, SourceLocation> places = new HashMap<>();
    private final Map<String, Long> randomCounts = new HashMap<>();
    private final List<Consumer<Film>> filmChecks = new ArrayList<>();
    private String part = "top";
    /** Rebuilds the latest shot with a number of extra frames past its end, for the next shot's dissolve. */
    private Optional<LongFunction<Shot>> lastShot = Optional.empty();

    private final SpawnChecks spawnChecks = new SpawnChecks();
    private volatile boolean untimed;

    /** Creates an evaluation whose script prints to {@code output}. */
    public Evaluation(Sources sources, Overrides overrides, PrintWriter output, ScriptGames games) {
        this.games = games;
        this.sources = sources;
        this.output = output;
        settings = new FilmSettings(overrides);
        parameters = new ParameterRegistry(overrides.parameters());
        binding.setVariable(OUTPUT_VARIABLE, output);
    }

    public Film run(Path file) {
        runTop(file);
        voyages.ends().requireAsUsed();
        scenes.replaceAll((name, scene) -> scene instanceof OpenGameScene game
                ? game.finish().<Scene>map(done -> done).orElse(game)
                : scene);
        scenes.values().removeIf(OpenGameScene.class::isInstance);
        Film film = new Film(
                settings.size(),
                settings.goldenSize(),
                settings.rate(),
                settings.seed(),
                parameters.finish(),
                List.copyOf(scenes.values()),
                List.copyOf(shots.values()),
                settings.mastering().finish());
        return untimed(() -> {
            WorldScene.allOf(film).forEach(scene -> spawnChecks.run(scene, film.seed()));
            filmChecks.forEach(check -> check.accept(film));
            return film;
        });
    }

    /** Runs a script for its takes alone. A game that no scene uses has one, with the game's name. */
    public ScriptTakes runForTakes(Path file) {
        runTop(file);
        return ScriptTakes.of(scenes.values(), games, settings);
    }

    /** Runs a script only to find the end of each scene. The evaluation must be one that runs no game. */
    public SceneEnds runForEnds(Path file) {
        runTop(file);
        return voyages.ends();
    }

    /** Runs the whole script again, quietly, to find the end of each scene. */
    SceneEnds findEnds() {
        ScriptGames unplayed = new ScriptGames(Optional.empty(), games.cacheFolder());
        return new Evaluation(sources, settings.overrides(), new PrintWriter(Writer.nullWriter()), unplayed)
                .runForEnds(files.getLast());
    }

    private void runTop(Path file) {
        Optional<Evaluation> outer = onThisThread();
        CURRENT.set(this);
        try {
            runFile(file);
        } finally {
            outer.ifPresentOrElse(CURRENT::set, CURRENT::remove);
        }
    }

    /** Adds a check that runs once the whole film is known. It runs outside the script's time limit. */
    void checkFilm(Consumer<Film> check) {
        filmChecks.add(check);
    }

    /** Returns the source location of the first scene or shot that differs from another film's. */
    public Optional<SourceLocation> firstDifferenceFrom(Film other) {
        return Stream.concat(
                        scenes.values().stream()
                                .filter(scene -> !other.scenes().contains(scene))
                                .map(Scene::name),
                        shots.values().stream()
                                .filter(shot -> !other.shots().contains(shot))
                                .map(shot -> partOf(shot.name())))
                .findFirst()
                .map(places::get);
    }

    /** Returns whether the current work is exempt from the script's time limit. Thread-safe. */
    public boolean isUntimed() {
        return untimed;
    }

    <T> T untimed(Supplier<T> work) {
        boolean before = untimed;
        untimed = true;
        try {
            return work.get();
        } finally {
            untimed = before;
        }
    }

    static Evaluation current() {
        Evaluation run = CURRENT.get();
        if (run == null) {
            throw new BadInputException("A script's words work only on its own thread. Say them outside this thread.");
        }
        return run;
    }

    static Optional<Evaluation> onThisThread() {
        return Optional.ofNullable(CURRENT.get());
    }

    /** Prints a warning to the script's output. */
    void warn(String sentence) {
        output.println("warning: " + sentence);
    }

    SpawnChecks spawnChecks() {
        return spawnChecks;
    }

    WorldQueries queries() {
        return queries;
    }

    VoyageSources voyages() {
        return voyages;
    }

    ScriptGames games() {
        return games;
    }

    BlockScope scope() {
        return scope;
    }

    FilmSettings settings() {
        return settings;
    }

    ParameterRegistry parameters() {
        return parameters;
    }

    List<String> variables() {
        Map<?, ?> variables = binding.getVariables();
        return variables.keySet().stream()
                .map(String::valueOf)
                .filter(name -> !name.equals(OUTPUT_VARIABLE))
                .toList();
    }

    /** Returns the next random number. Each scene and shot has its own stream, so edits to one do not affect others. */
    double nextRandom() {
        return Hash.unit(Hash.of(Hash.of(settings.seed(), "random " + part), randomCounts.merge(part, 1L, Long::sum)));
    }

    /** Returns a seed for one purpose in the current scene or shot, without advancing its random stream. */
    long seedOfPart(String purpose) {
        return Hash.of(settings.seed(), purpose + " " + part);
    }

    void include(String path) {
        runFile(resolve(path));
    }

    /** Resolves a path against the running file's folder, and records it as an input. */
    Path resolve(String path) {
        Path file = sibling(path);
        recordInput(file);
        return file;
    }

    /** Resolves a path against the running file's folder. */
    Path sibling(String path) {
        return files.element().resolveSibling(path);
    }

    /** Reads an asset, or returns it if the script has read it before. Reading is outside the script's time limit. */
    <T> T read(Path file, Class<T> type, Function<Path, T> reader) {
        return sources.content(file, type, unread -> untimed(() -> reader.apply(unread)));
    }

    /** Records a file that the film depends on. */
    void recordInput(Path file) {
        sources.recordInput(file);
    }

    void addScene(String name, SceneBlock block, Closure<?> body) {
        Names.check("A scene's name", name);
        declare("scenes", name, Names.normalised(name));
        queries.enter(() -> block.toScene(name), Time.ZERO);
        scenes.put(part, scope.runBlock(block, body).toScene(part));
        queries.leave();
        part = "top";
    }

    void addGameScene(String name, String game, Closure<?> body) {
        Names.check("A scene's name", name);
        declare("scenes", name, Names.normalised(name));
        queries.enter(Evaluation::noWorld, Time.ZERO);
        scenes.put(part, scope.runBlock(new TakeBlock(games.named(game)), body).toScene(part));
        queries.leave();
        part = "top";
    }

    private static WorldScene noWorld() {
        throw new BadInputException("This asks about the built-in world, so it cannot apply to a game. Remove it.");
    }

    /** Adds a scene of another frame source. */
    void addScene(String name, Map<?, ?> named, SceneWord word) {
        Names.check("A scene's name", name);
        declare("scenes", name, Names.normalised(name));
        scenes.put(
                part,
                word.parser()
                        .apply(
                                part,
                                new Arguments(
                                        word.word(), named, word.arguments().toArray(String[]::new))));
        part = "top";
    }

    void addShot(String name, Optional<String> sceneName, Optional<String> game, Time from, Closure<?> body) {
        if (sceneName.isPresent() && game.isPresent()) {
            throw new BadInputException("A shot takes 'scene:' or 'game:', and not both. Remove one.");
        }
        Names.check("A shot's name", name);
        Optional<String> shared = sceneName.map(
                scene -> declaredScene(scene, "the shots that film it").name());
        declare("shots", name, partOf(name));
        Optional<TakeBlock> take = game.map(games::named).map(TakeBlock::new);
        boolean ofGame = take.isPresent()
                || shared.map(scenes::get)
                        .filter(OpenGameScene.class::isInstance)
                        .isPresent();
        ShotBlock block = ofGame ? new GameShotBlock(name, take) : new ShotBlock(name, shared);
        queries.enter(
                () -> ofGame
                        ? noWorld()
                        : shared.map(scenes::get).map(WorldScene::of).orElseGet(() -> block.toScene(name)),
                from);
        scope.runBlock(block, body);
        if (shared.isEmpty()) {
            scenes.put(part, take.isPresent() ? take.get().toScene(part) : block.toScene(part));
        }
        if (!ofGame) {
            voyages.ends().addShot(shared.orElse(part), block.end(from));
            block.setFilmed(voyages.ends().of(shared.orElse(part)));
        }
        if (!games.isRecording()) {
            buildShot(name, block, Objects.requireNonNull(scenes.get(shared.orElse(part))), from);
        }
        queries.leave();
        part = "top";
    }

    private void buildShot(String name, ShotBlock block, Scene scene, Time from) {
        LongFunction<Shot> build = overrun -> {
            queries.enter(() -> WorldScene.of(scene), from);
            return block.toShot(name, scene, settings, from, overrun);
        };
        Shot shot = build.apply(0);
        if (shot.edit().dissolve() > 0) {
            Shot before = lastShot.orElseThrow(
                            () -> block.edits().refusal("The first shot has nothing to dissolve from. Use fadeIn."))
                    .apply(shot.edit().afterCut());
            if (before.edit().afterCut() + shot.edit().beforeCut()
                    > before.frameCount() - 2 * before.edit().handleFrames()) {
                throw block.edits()
                        .refusal(
                                "Half of this dissolve does not fit in the shot before, beside that one's own. Shorten it.");
            }
            shots.put(partOf(before.name()), before);
        }
        shots.put(part, shot);
        lastShot = Optional.of(build);
    }

    /** Returns a shot's key, which also names its own scene. The slash keeps it distinct from shared scenes. */
    private static String partOf(String shotName) {
        return "shot/" + Names.normalised(shotName);
    }

    private void declare(String kind, String name, String key) {
        if (places.putIfAbsent(key, SourceLocation.here()) != null) {
            throw new BadInputException("Two " + kind + " are named '" + name + "'. Rename one.");
        }
        part = key;
    }

    /** Returns a shared scene. {@code users} says what it has to be declared above. */
    Scene declaredScene(String name, String users) {
        List<String> shared =
                scenes.keySet().stream().filter(key -> !key.contains("/")).toList();
        if (!shared.contains(Names.normalised(name))) {
            throw new BadInputException("There is no scene '" + name + "'." + Spelling.suggestion(name, shared)
                    + " Declare a scene above " + users + ".");
        }
        return Objects.requireNonNull(scenes.get(Names.normalised(name)));
    }

    private void runFile(Path file) {
        Class<?> type = sources.compiled(file);
        if (running.contains(type)) {
            throw new BadInputException("'" + file + "' ends up including itself. Remove this include.");
        }
        if (!Script.class.isAssignableFrom(type) || !included.add(type)) {
            return;
        }
        Script script = InvokerHelper.createScript(type, binding);
        scope.add(script);
        files.push(file);
        running.push(type);
        try {
            script.run();
        } finally {
            running.pop();
            files.pop();
        }
    }
}
