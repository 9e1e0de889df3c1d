package spindrift.games.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import spindrift.games.take.Game;
import spindrift.games.take.GameFile;
import spindrift.games.take.Launch;

/** What a web game gets for each address: its own files, and those that stand in for the network's. */
final class WebSite {
    /** Chromium treats any name under localhost as secure, which WebGPU needs. */
    static final String HOST = "game.localhost";

    /** The host and port of the adapter's WebSocket, as page-main.js has them. */
    static final String SOCKET = HOST + ":81";

    static final String ORIGIN = "http://" + HOST;

    /** The types that a browser insists on. It works out the others from the content. */
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "htm", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "mjs", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", "application/json",
            "wasm", "application/wasm",
            "svg", "image/svg+xml",
            "xml", "application/xml");

    /** Matches the start of a dynamic import, but not the definition of a method of that name. */
    private static final Pattern DYNAMIC_IMPORT = Pattern.compile("(?<![\\w$.#])import\\((?![^()]{0,200}+\\)\\s*+\\{)");

    /** A response's type and body. */
    @SuppressWarnings("ArrayRecordComponent")
    record WebResource(String type, byte[] bytes) {}

    private final Launch.WebPage page;
    private final Map<String, GameFile> files;
    private final NpmCdn cdn;

    WebSite(Game game) {
        page = (Launch.WebPage) game.launch();
        files = game.files().stream().collect(Collectors.toMap(GameFile::path, file -> file));
        cdn = new NpmCdn(files);
    }

    String address() {
        return ORIGIN + "/" + page.address();
    }

    /** Returns the starts of the outside addresses that {@link #outside} is asked about. */
    List<String> outsidePrefixes() {
        Stream<String> plain = page.mappings().stream()
                .map(Launch.AddressMapping::address)
                .filter(address -> address.startsWith("http:"));
        return Stream.concat(Stream.of("https://"), plain.map(address -> address.replaceFirst("(//[^/?]*).*", "$1")))
                .distinct()
                .toList();
    }

    /** Returns a policy that refuses every other address, and makes the page report it. */
    String contentSecurityPolicy() {
        return "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://" + SOCKET + " "
                + String.join(" ", outsidePrefixes()).replace("https://", "https:");
    }

    /** Returns one of the game's own files, by its decoded path. */
    Optional<WebResource> own(String path) {
        String relative = path.replaceAll("/+", "/").replaceFirst("^/", "");
        return file(relative.isEmpty() || relative.endsWith("/") ? relative + "index.html" : relative);
    }

    Optional<WebResource> outside(String address) {
        Optional<Launch.AddressMapping> mapping = mappingOf(address);
        if (mapping.isEmpty()) {
            return cdn.resolve(address).map(WebSite::resourceOf);
        }
        String rest = address.substring(mapping.get().address().length()).replaceFirst("[?#].*", "");
        return mapping.get()
                .path()
                .flatMap(path ->
                        file(path).or(() -> file(path + "/" + decoded(rest).replaceFirst("^/", ""))));
    }

    private static String decoded(String path) {
        return URLDecoder.decode(path.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    private Optional<Launch.AddressMapping> mappingOf(String address) {
        return page.mappings().stream()
                .filter(mapping -> address.startsWith(mapping.address()))
                .max(Comparator.comparingInt(mapping -> mapping.address().length()));
    }

    /** Explains why an address was refused, and what to add to the script, unless the script has blocked it. */
    Optional<String> refusalOf(String address) {
        boolean isBlocked =
                mappingOf(address).filter(mapping -> mapping.path().isEmpty()).isPresent();
        return isBlocked ? Optional.empty() : Optional.of(adviceOn(address));
    }

    private String adviceOn(String address) {
        String asked = "It asked for " + address + ", and a filmed game reaches no network. ";
        if (mappingOf(address).isPresent()) {
            return asked + "The folder that it is mapped to has no such file.";
        }
        String mapping =
                "map '" + address + "', to: 'local/" + FilenameUtils.getName(address.replaceFirst("[?#].*", "")) + "'";
        return asked
                + NpmAddress.parse(address)
                        .map(npm -> cdn.has(npm.name())
                                ? "The installed package " + npm.name()
                                        + " has no such file. Install the version that the game names, or map the address to a local file: "
                                        + mapping
                                : "Run 'npm install " + npm.installName()
                                        + "' beside the script, and add to the game: packages 'node_modules'. Or map it to a local file: "
                                        + mapping)
                        .orElse("Map it to a local file or folder in the game's block: " + mapping
                                + ". If the game can do without it: block '" + address + "'");
    }

    private Optional<WebResource> file(String path) {
        return Optional.ofNullable(files.get(path)).map(WebSite::resourceOf);
    }

    /** Returns a file as it is served. Dynamic imports go through the adapter, so that it can wait for them. */
    private static WebResource resourceOf(GameFile file) {
        String type = TYPES.getOrDefault(file.extension(), "application/octet-stream");
        GameFile served = type.matches("text/(html|javascript).*")
                        && file.rawText().contains("import(")
                ? file.withRawText(
                        DYNAMIC_IMPORT.matcher(file.rawText()).replaceAll("spindriftImport((a,b)=>import(a,b))("))
                : file;
        return new WebResource(type, served.content().bytes());
    }
}
