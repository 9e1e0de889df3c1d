package spindrift.studio.starter;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileGuard;
import spindrift.core.file.TemporaryFolder;
import spindrift.games.process.GameLog;
import spindrift.games.session.GameHost;
import spindrift.games.take.EngineKind;
import spindrift.games.take.Take;
import spindrift.games.web.NpmAddress;
import spindrift.script.load.ScriptLoader;
import spindrift.script.value.GameFolder;
import spindrift.script.value.OutsideReference;
import spindrift.script.words.Overrides;

/** Writes the starter script for a user's game. It plays the game briefly, to find a player for the camera to follow. */
public final class GameScript {
    private static final List<String> PAGE_FOLDERS = List.of("dist", "build", "", "public", "www", "docs");

    private static final Pattern BLOCK_ADVICE = Pattern.compile("block '(\\w+://[\\w.:-]+/)");
    private static final int MAX_BLOCKED = 6;

    private GameScript() {}

    /** Returns the script's text. What the user must still do goes to {@code notes}. */
    public static String of(Path folder, Path script, GameHost host, Consumer<String> notes) {
        Path home = script.toAbsolutePath().resolveSibling("");
        List<String> gameLines = List.of(launchLine(folder, home, host, notes));
        List<String> sceneLines = List.of("// press 'KeyW', at: 0.s, hold: 10.s", "// track 'player', 'Player'");
        String camera = "// With no camera, the game's own is used. Or: camera { follow 'player', offset: [2, 2, 7] }";
        try {
            Take take = takeOf(gameLines, home, host);
            gameLines = withPackages(gameLines, take, home, notes);
            List<String> blocking = new ArrayList<>(gameLines);
            Optional<PlayerFinder.FoundPlayer> player = findPlayer(blocking, home, host);
            blocking.stream()
                    .skip(gameLines.size())
                    .forEach(line -> notes.accept(
                            "The game ran without the network. To serve it local files, replace this line with 'map': "
                                    + line));
            gameLines = blocking;
            if (player.isPresent()) {
                sceneLines = sceneLines(player.get());
                double distance = player.get().distance();
                camera = "camera { follow 'player', offset: [" + rounded(0.35 * distance) + ", "
                        + rounded(0.4 * distance) + ", " + rounded(distance) + "], smoothing: 0.5.s; lens 30.mm }";
            } else {
                notes.accept("No 3D object answered the usual keys, so the script uses the game's own camera.");
            }
        } catch (BadInputException | MachineException fault) {
            notes.accept("warning: The script uses the game's own camera, as the game could not be tried. "
                    + fault.getMessage());
        }
        String name = GameLog.printable(String.valueOf(script.getFileName())).replaceAll("[\\n\\\\]", "?");
        return textOf(name, gameLines, sceneLines, camera);
    }

    private static String textOf(String name, List<String> gameLines, List<String> sceneLines, String camera) {
        return String.format(
                Locale.ROOT, """
                // A film of your game. From this folder, try:
                //   spindrift render %1$s -o film.mp4 --check
                //   spindrift approve
                //   spindrift check %1$s
                // The first films it and takes its golden frame, which fails until the second has approved it.
                // `spindrift preview` shows the film as you edit, and `spindrift verify` says whether the game repeats.
                // `spindrift record %1$s -o play.jsonl` lets you play, for the scene's inputs 'play.jsonl'.

                film { size 1920, 1080; goldenSize 1920, 1080; fps 30; seed 1 }

                game('game') {
                %2$s}

                scene('play', game: 'game') {
                %3$s}

                shot('main', scene: 'play') {
                    duration 10.s
                %4$s    golden 'start', at: 1.s
                }
                """, name, indented(gameLines), indented(sceneLines), indented(List.of(camera)));
    }

    /** Looks for the player, and adds a line to block each site that the game asks for, such as one with fonts. */
    private static Optional<PlayerFinder.FoundPlayer> findPlayer(List<String> gameLines, Path home, GameHost host) {
        List<BadInputException> refusals = new ArrayList<>();
        while (true) {
            try {
                return PlayerFinder.find(takeOf(gameLines, home, host), host);
            } catch (BadInputException fault) {
                refusals.add(fault);
                Matcher site = BLOCK_ADVICE.matcher(String.valueOf(fault.getMessage()));
                if (refusals.size() > MAX_BLOCKED || !site.find()) {
                    // If the game fails without a site, the message that names the site is the useful one.
                    throw refusals.get(0);
                }
                gameLines.add("block " + quoted(site.group(1)));
            }
        }
    }

    private static String launchLine(Path folder, Path home, GameHost host, Consumer<String> notes) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("There is no folder " + folder + ". Name the folder of your game.");
        }
        if (Files.isRegularFile(folder.resolve("project.godot"))) {
            return "godot " + quotedPath(folder, home);
        }
        return PAGE_FOLDERS.stream()
                .map(folder::resolve)
                .filter(place -> Files.isRegularFile(place.resolve("index.html")))
                .findFirst()
                .map(place ->
                        "web " + quotedPath(place, home) + rootArgument(FileGuard.realPath(place), home, host, notes))
                .orElseThrow(
                        () -> new BadInputException(
                                folder
                                        + " has no project.godot, and no index.html in it or in its dist or build. Build a web game first. A game in another engine needs an adapter, and the word 'command'."));
    }

    /** Returns the {@code root:} of a page that loads files from above its folder, or else empty text. */
    private static String rootArgument(Path folder, Path home, GameHost host, Consumer<String> notes) {
        GameFolder own = GameFolder.read(folder, false, host.cacheFolder(), file -> {});
        Optional<String> root =
                OutsideReference.highestIn(folder, own.files()).map(found -> quotedPath(found.rootAbove(folder), home));
        root.ifPresent(path ->
                notes.accept("The page loads files from above its folder, so the game's folder is " + path + "."));
        return root.map(path -> ", root: " + path).orElse("");
    }

    /** Returns a game's take, by reading a script that has nothing else. */
    private static Take takeOf(List<String> gameLines, Path home, GameHost host) {
        try (TemporaryFolder folder = TemporaryFolder.create()) {
            String lines = indented(gameLines)
                    .replaceAll(
                            "(?m)(^ +(?:web|godot|packages) |, root: )'",
                            "$1" + Matcher.quoteReplacement(quoted(FileGuard.realPath(home) + "/")) + " + '");
            Path script = Files.writeString(folder.path().resolve("game.groovy"), "game('game') {\n" + lines + "}");
            return Objects.requireNonNull(ScriptLoader.takes(script, Overrides.NONE, file -> {}, host.cacheFolder())
                    .byName()
                    .get("game"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds the word that serves the game's CDN addresses, if it has any. */
    private static List<String> withPackages(List<String> lines, Take take, Path home, Consumer<String> notes) {
        List<NpmAddress> named =
                take.engine() == EngineKind.WEB ? NpmAddress.namedIn(take.game().files()) : List.of();
        List<String> missing = named.stream()
                .filter(npm -> !Files.isDirectory(home.resolve("node_modules").resolve(npm.name())))
                .map(NpmAddress::installName)
                .toList();
        if (!missing.isEmpty()) {
            notes.accept("The game names packages on a CDN. Install them beside the script: npm install --prefix . "
                    + String.join(" ", missing));
        }
        return named.isEmpty() ? lines : List.of(lines.get(0), "packages 'node_modules'");
    }

    private static List<String> sceneLines(PlayerFinder.FoundPlayer player) {
        return List.of(
                "press " + quoted(player.input()) + ", at: 0.s, hold: 10.s",
                "track 'player', " + quoted(player.object())
                        + (player.forward().equals("-z") ? "" : ", forward: '" + player.forward() + "'"));
    }

    private static String quotedPath(Path folder, Path home) {
        String relative =
                FileGuard.realPath(home).relativize(FileGuard.realPath(folder)).toString();
        return quoted((relative.isEmpty() ? "." : relative) + "/");
    }

    /** Returns text as a Groovy string. */
    private static String quoted(String text) {
        return "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r") + "'";
    }

    private static String rounded(double metres) {
        return BigDecimal.valueOf(metres)
                .round(new MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String indented(List<String> lines) {
        return lines.stream().map(line -> "    " + line + "\n").collect(Collectors.joining());
    }
}
