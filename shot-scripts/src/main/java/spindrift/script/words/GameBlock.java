package spindrift.script.words;

import com.google.common.base.Splitter;
import com.google.common.net.UrlEscapers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.FrameSize;
import spindrift.core.limit.Limit;
import spindrift.games.process.GameLog;
import spindrift.games.session.GameEngine;
import spindrift.games.take.Game;
import spindrift.games.take.GameFile;
import spindrift.games.take.Launch;
import spindrift.games.web.NpmAddress;
import spindrift.script.value.Arguments;
import spindrift.script.value.GameFolder;
import spindrift.script.value.OutsideReference;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;

/** The words of {@code game { }}. */
public final class GameBlock extends Block {
    private static final Limit TIMEOUT = new Limit("A game's timeout", 1, 3600, " s");
    private static final List<String> RENDERERS = List.of("forward_plus", "mobile", "gl_compatibility");

    /** The installed packages of a folder, for one game. The type tells them from its plain content in the cache. */
    private record InstalledPackages(Map<String, GameFolder> byGame) {}

    private final Evaluation run = Evaluation.current();
    private final String name;
    private final List<GameFile> mappedFiles = new ArrayList<>();
    private final List<Launch.AddressMapping> mappings = new ArrayList<>();
    private List<GameFile> files = List.of();
    private Optional<Launch> launch = Optional.empty();
    private Optional<Path> packages = Optional.empty();
    private Optional<Runnable> webOnlyRefusal = Optional.empty();
    private Optional<String> ready = Optional.empty();
    private Optional<FrameSize> viewport = Optional.empty();
    private boolean movesCamera;
    private boolean drawsEveryTick;
    private boolean ignoresErrors;
    private double timeoutS = Game.DEFAULT_TIMEOUT_S;

    GameBlock(String name) {
        this.name = name;
    }

    /** Names a web game: a folder with an index.html, or a page in one. */
    @Word("web 'dist/'")
    public void web(Object place) {
        web(Map.of(), place);
    }

    /** Names a web game. {@code page: true} films its HTML too, and {@code root:} serves a folder above the page's. */
    @Word("web 'site/game/', page: true, root: 'site/'")
    public void web(Map<String, ?> named, Object place) {
        Arguments arguments = new Arguments("web", named, "page", "root");
        boolean wholePage = arguments.optional("page", ScriptValues::bool).orElse(false);
        String text = ScriptValues.text("The web game", place);
        String plain = Files.exists(run.sibling(text)) ? text : text.replaceFirst("[?#].*", "");
        Path path = run.sibling(plain);
        Path page = Files.isDirectory(path) ? path.resolve("index.html") : path;
        if (!Files.isRegularFile(page)) {
            run.recordInput(page);
            throw new BadInputException(
                    "There is no " + page
                            + ". Name a folder with an index.html, or a page in one. A game that needs building must be built first.");
        }
        Optional<Path> namedRoot =
                arguments.optional("root", ScriptValues::text).map(run::sibling);
        Path root = namedRoot.orElse(page.resolveSibling(""));
        String inRoot = root.toAbsolutePath()
                .normalize()
                .relativize(page.toAbsolutePath().normalize())
                .toString();
        if (inRoot.isEmpty() || inRoot.startsWith("../")) {
            throw new BadInputException("'root:' must be a folder that has the page " + page + " in it.");
        }
        String address = Splitter.on('/')
                        .splitToStream(inRoot)
                        .map(UrlEscapers.urlPathSegmentEscaper()::escape)
                        .collect(Collectors.joining("/"))
                        .replaceFirst("(^|/)index\\.html$", "$1")
                + text.substring(plain.length());
        setLaunch(new Launch.WebPage(address, wholePage, List.of()), root);
        if (namedRoot.isEmpty()) {
            Path written =
                    Files.isDirectory(path) ? Path.of(plain) : Path.of(plain).resolveSibling("");
            run.untimed(() -> OutsideReference.highestIn(root, files)).ifPresent(found -> warnOf(found, written));
        }
    }

    private void warnOf(OutsideReference reference, Path folder) {
        String root = reference.rootAbove(folder).toString();
        run.warn("The game's " + GameLog.printable(reference.from()) + " loads " + reference.target()
                + ", which is outside its folder. To serve that, add to 'web': root: '"
                + (root.isEmpty() ? "." : root) + "'");
    }

    /** Names the folder of a Godot 4 project. */
    @Word("godot 'project/'")
    public void godot(Object folder) {
        godot(Map.of(), folder);
    }

    /** Names a Godot 4 project, with another {@code scene:} or {@code renderer:} than its own. */
    @Word("godot 'project/', scene: 'res://level.tscn', renderer: 'gl_compatibility'")
    public void godot(Map<String, ?> named, Object folder) {
        Arguments arguments = new Arguments("godot", named, "scene", "renderer");
        Path path = run.sibling(ScriptValues.text("The Godot project", folder));
        Path project = path.endsWith("project.godot") ? path : path.resolve("project.godot");
        if (!Files.isRegularFile(project)) {
            throw new BadInputException("There is no " + project
                    + ". Name the folder of a Godot 4 project. An exported game cannot be filmed.");
        }
        Optional<String> renderer = arguments.optional("renderer", (subject, value) -> {
            if (!RENDERERS.contains(ScriptValues.text(subject, value))) {
                throw ScriptValues.mismatch(subject, "one of " + String.join(", ", RENDERERS), value);
            }
            return value.toString();
        });
        setLaunch(
                new Launch.GodotProject(arguments.optional("scene", ScriptValues::text), renderer),
                project.resolveSibling(""));
        if (files.stream()
                .anyMatch(file -> file.path().equals("project.godot")
                        && file.rawText().matches("(?s).*\\bconfig_version=[1-4]\\b.*"))) {
            throw new BadInputException(
                    project + " is from Godot 3 or earlier. Open it in Godot 4, which converts it.");
        }
    }

    /** Names a program that speaks the protocol, and its arguments. It runs in a copy of its {@code folder:}. */
    @Word("command './game', '--flag', folder: 'build/'")
    public void command(Object... words) {
        Map<?, ?> named = words.length > 0 && words[0] instanceof Map<?, ?> map ? map : Map.of();
        List<String> texts = Stream.of(words)
                .skip(named.isEmpty() ? 0 : 1)
                .map(word -> ScriptValues.text("Each word of a command", word))
                .toList();
        if (texts.isEmpty() || texts.get(0).isEmpty()) {
            throw Vocabulary.GAME.misuse("command");
        }
        Path folder = run.sibling(new Arguments("command", named, "folder")
                .optional("folder", ScriptValues::text)
                .orElse(""));
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("There is no folder " + folder + ".");
        }
        setLaunch(new Launch.OwnCommand(texts), folder);
    }

    private void setLaunch(Launch chosen, Path folder) {
        if (launch.isPresent()) {
            throw new BadInputException("A game has only one of 'web', 'godot' and 'command'. Remove one.");
        }
        launch = Optional.of(chosen);
        boolean holdsScript = FileGuard.realPath(run.sibling("")).startsWith(FileGuard.realPath(folder));
        files = run.read(
                        FileGuard.realPath(folder),
                        GameFolder.class,
                        real -> GameFolder.read(folder, holdsScript, run.games().cacheFolder(), run::recordInput))
                .files();
    }

    /** Holds tick 0 until an expression in the game's own language is true. */
    @Word("ready 'window.game'")
    public void ready(Object expression) {
        once("ready");
        ready = Optional.of(ScriptValues.text("The condition of 'ready'", expression));
    }

    /** Serves the addresses that start with some text from a local file or folder. */
    @Word("map 'https://example.com/lib/', to: 'vendor/lib/'")
    public void map(Map<String, ?> named, Object address) {
        Path local = run.sibling(new Arguments("map", named, "to").required("to", ScriptValues::text));
        if (!Files.exists(local)) {
            throw new BadInputException("There is no " + local + " to map the address to.");
        }
        String path = ".mapped/" + mappings.size() + (Files.isDirectory(local) ? "" : "/" + local.getFileName());
        addMapping("map", address, Optional.of(path));
        mappedFiles.addAll(run.untimed(() -> GameFolder.readAs(local, path, run::recordInput))
                .files());
    }

    /** Makes the addresses that start with some text fail, as if offline, with no error from Spindrift. */
    @Word("block 'https://analytics.example.com/'")
    public void block(Object address) {
        addMapping("block", address, Optional.empty());
    }

    private void addMapping(String word, Object address, Optional<String> path) {
        String text = ScriptValues.text("The address of '" + word + "'", address);
        if (!text.matches((path.isPresent() ? "https?" : "(http|ws)s?") + "://[\\w.:-]+([/?]\\S*)?")) {
            throw ScriptValues.mismatch(
                    "The address of '" + word + "'", "one that starts with https:// or http://", address);
        }
        mappings.add(new Launch.AddressMapping(text, path));
        requireWeb(word);
    }

    /** Serves the game's addresses on npm's CDNs from a folder of installed packages. */
    @Word("packages 'node_modules'")
    public void packages(Object folder) {
        once("packages");
        packages = Optional.of(run.sibling(ScriptValues.text("The folder of packages", folder)));
        requireWeb("packages");
    }

    private void requireWeb(String word) {
        SourceLocation place = SourceLocation.here();
        webOnlyRefusal = Optional.of(() -> {
            throw place.error("'" + word + "' works only in a web game. Remove it.");
        });
    }

    /** Sets the size of the window as the game sees it. The picture is still drawn at the frame's size. */
    @Word("viewport 1280, 720")
    public void viewport(Object width, Object height) {
        once("viewport");
        Limit side = new Limit("A viewport's side", 16, GameEngine.MAX_SIDE, " pixels");
        viewport = Optional.of(
                new FrameSize((int) side.check((double) ScriptValues.whole("The viewport's width", width)), (int)
                        side.check((double) ScriptValues.whole("The viewport's height", height))));
    }

    /** Makes the film move the game's own camera, for a game that loads its world around that. */
    @Word("moveCamera true")
    public void moveCamera(Object moves) {
        once("moveCamera");
        movesCamera = ScriptValues.bool("The value of 'moveCamera'", moves);
    }

    /** Has the ticks that are not shown drawn in full, for a game whose picture would otherwise differ. */
    @Word("drawEveryTick true")
    public void drawEveryTick(Object draws) {
        once("drawEveryTick");
        drawsEveryTick = ScriptValues.bool("The value of 'drawEveryTick'", draws);
    }

    /** Lets the film go on after the game's own scripts throw. */
    @Word("ignoreErrors true")
    public void ignoreErrors(Object ignores) {
        once("ignoreErrors");
        ignoresErrors = ScriptValues.bool("The value of 'ignoreErrors'", ignores);
    }

    /** Sets how long the game may take to get ready, and to answer a tick. */
    @Word("timeout 120.s")
    public void timeout(Object span) {
        once("timeout");
        timeoutS = TIMEOUT.check(ScriptValues.span("The timeout", span).seconds());
    }

    Game toGame() {
        Launch how = launch.orElseThrow(() -> new BadInputException("The game '" + name
                + "' does not say where it is. Add one of: web 'dist/'  or  godot 'project/'  or  command './game'"));
        List<GameFile> all = new ArrayList<>(files);
        if (how instanceof Launch.WebPage page) {
            how = new Launch.WebPage(page.address(), page.wholePage(), List.copyOf(mappings));
            all.addAll(mappedFiles);
            packages.ifPresent(folder -> all.addAll(run.read(
                            folder, InstalledPackages.class, unread -> new InstalledPackages(new HashMap<>()))
                    .byGame()
                    .computeIfAbsent(
                            name,
                            unread -> run.untimed(
                                    () -> GameFolder.readPackages(folder, NpmAddress.namedIn(files), run::warn)))
                    .files()));
        } else {
            webOnlyRefusal.ifPresent(Runnable::run);
        }
        return new Game(name, all, how, ready, viewport, movesCamera, drawsEveryTick, ignoresErrors, timeoutS);
    }
}
