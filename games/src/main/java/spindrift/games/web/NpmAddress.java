package spindrift.games.web;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.games.take.GameFile;

/**
 * The address of a file of an npm package, on one of the CDNs that serve them all.
 *
 * @param path the file in the package, or empty for its entry point
 * @param asModule whether the CDN would convert the package to modules that a browser can import
 */
public record NpmAddress(String name, Optional<String> version, String path, boolean asModule) {
    /** Where a game's files hold the packages that stand in for a CDN. */
    public static final String FOLDER = ".packages/";

    private static final Pattern ADDRESS = Pattern.compile(
            "(?:https:)?//(?:cdn\\.jsdelivr\\.net/npm/|unpkg\\.com/|ga\\.jspm\\.io/npm:|(esm\\.sh/|esm\\.run/|cdn\\.skypack\\.dev/))"
                    + "((?:@\\w[\\w.-]*/)?\\w[\\w.-]*)(?:@([\\w.^~+-]+))?(?:/([^?#\\s'\"`<>]*))?(\\?[^\\s'\"`<>]*)?");

    private static final String AS_MODULE = "+esm";

    static Optional<NpmAddress> parse(String address) {
        Matcher matcher = ADDRESS.matcher(address);
        return matcher.matches() ? Optional.of(of(matcher)) : Optional.empty();
    }

    /** Returns the first address of each package that some pages and scripts name. */
    public static List<NpmAddress> namedIn(List<GameFile> files) {
        Map<String, NpmAddress> byName = new TreeMap<>();
        files.stream()
                .filter(file -> file.extension().matches("html?|m?js|css")
                        && !file.path().matches("(?s)(.*/)?node_modules/.*"))
                .flatMap(file -> ADDRESS.matcher(file.rawText()).results())
                .map(NpmAddress::of)
                .forEach(address -> byName.putIfAbsent(address.name, address));
        return List.copyOf(byName.values());
    }

    private static NpmAddress of(MatchResult found) {
        String path = Objects.toString(found.group(4), "");
        boolean asModule = found.group(1) != null || path.endsWith(AS_MODULE) || "?module".equals(found.group(5));
        return new NpmAddress(
                found.group(2), Optional.ofNullable(found.group(3)), path.replaceFirst("/?\\+esm$", ""), asModule);
    }

    /** Returns the argument with which npm installs it. */
    public String installName() {
        return name + version.map(number -> "@" + number).orElse("");
    }
}
