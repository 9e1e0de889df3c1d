package spindrift.core.build;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.digest.Sha256;

/**
 * A main source or resource, reduced to what affects the program.
 *
 * @param path from its source root, such as {@code spindrift/sky/cloud/CloudPool.java}
 * @param code the tokens of Java or GLSL with a space between each two, or the whole content of any other file
 * @param libraries the coordinates of the libraries that its module uses
 */
record SourceFile(String path, String code, List<String> libraries) {
    private static final String COMMENT = "//.*+|/\\*(?s:.*?)\\*/";
    private static final String OPERATOR = "\\+\\+|--|&&|\\|\\||\\^\\^|<<=?|>>>?=?|[-+*/%&|^!<>=]=|\\S";
    private static final String TEXT_BLOCK = "\"\"\"(?:[^\"\\\\]++|\\\\(?s:.)|\"(?!\"\"))*+\"\"\"";
    private static final String LITERAL = "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'";
    private static final String VARIANTS = "// variants: ";

    /** A preprocessor directive ends with its line, and a space after a macro's name changes its meaning. */
    private static final String DIRECTIVE = "#(?:[^\\n\\\\/]++|\\\\\\n?|/(?![/*])|/\\*(?s:.*?)\\*/)*+";

    private static final Pattern JAVA =
            Pattern.compile(String.join("|", "\\w++", COMMENT, TEXT_BLOCK, LITERAL, OPERATOR));
    private static final Pattern GLSL = Pattern.compile(String.join("|", "\\w++", COMMENT, DIRECTIVE, OPERATOR));
    // Java searches far faster for a pattern that starts with literal text, so these look behind afterwards.
    private static final Pattern IMPORT =
            Pattern.compile("import (?<!\\wimport )(?:static )?(?:\\w++ \\. )++(\\w++) ; ");
    private static final Pattern IMPLEMENTS = Pattern.compile(" implements [^{;]*+");
    private static final Pattern EXTENDS = Pattern.compile(" extends (?<!\\? extends )[^{;]*+");
    private static final Pattern HASHED_CODE = Pattern.compile("@ HashedCode (?<=\\s@ HashedCode )(?:\\([^)]*+)?");
    private static final Pattern FULL_NAME = Pattern.compile("spindrift(?: \\. [a-z]\\w*+)++ \\. [A-Z]\\w*+");
    private static final Pattern SIMPLE_NAME = Pattern.compile("(?<= )[A-Z]\\w*+(?= )");
    private static final Pattern RESOURCE = Pattern.compile("\"/?([\\w/-]++\\.\\w++)\"");
    private static final Pattern QUOTED_NAME = Pattern.compile("(?<=\")[\\w.]++(?=\")");

    /** Removes the comments and whitespace of Java or GLSL, and the imports that only comments use. */
    static SourceFile parse(String path, String text, List<String> libraries) {
        if (path.endsWith(".java")) {
            String code = tokens(JAVA, text);
            String body = IMPORT.matcher(code).replaceAll("");
            String used = IMPORT.matcher(code).replaceAll(line -> body.contains(" " + line.group(1) + " ") ? "$0" : "");
            return new SourceFile(path, used, libraries);
        }
        return new SourceFile(path, path.contains("/shaders/") ? tokens(GLSL, text) : text, libraries);
    }

    private static String tokens(Pattern token, String text) {
        return found(token, text)
                .filter(found -> !isComment(found))
                .map(SourceFile::normalised)
                .collect(Collectors.joining(" "));
    }

    /** A comment counts as code if it declares variants, or if a backslash may change where it ends. */
    private static boolean isComment(String token) {
        return (token.startsWith("//") || token.startsWith("/*"))
                && !(token.startsWith(VARIANTS) || token.contains("\\u") || token.endsWith("\\"));
    }

    private static String normalised(String token) {
        if (token.startsWith("\"\"\"")) {
            return "\"\"\"" + token.substring(token.indexOf('\n') + 1).stripIndent();
        }
        return token.startsWith("#")
                ? token.replaceAll("(?s)(/\\*.*?\\*/|\\s)+", " ").strip() + "\n"
                : token;
    }

    String hash() {
        return Sha256.of((path + libraries + code).getBytes(StandardCharsets.UTF_8));
    }

    String className() {
        return path.replace(".java", "").replace('/', '.');
    }

    boolean isHashedCode() {
        return path.endsWith(".java") && found(HASHED_CODE, code).findAny().isPresent();
    }

    /** Returns the value of {@link HashedCode#except}. */
    List<String> excepted() {
        return found(HASHED_CODE, code)
                .flatMap(arguments -> found(QUOTED_NAME, arguments))
                .toList();
    }

    /** Returns the paths of the classes, shaders and resources that this file may name. Many will not exist. */
    Stream<String> references() {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        Stream<String> resources = RESOURCE.matcher(code)
                .results()
                .map(literal -> literal.group(1))
                .flatMap(name -> Stream.of(name, folder + name, "spindrift/" + name.replaceFirst("/", "/shaders/")));
        Stream<String> classes = Stream.concat(
                found(FULL_NAME, code).map(name -> name.replace(" . ", "/")),
                found(SIMPLE_NAME, code).map(name -> folder + name));
        return Stream.concat(classes.map(name -> name + ".java"), resources);
    }

    /** Returns the paths that may hold a supertype of one of this file's classes. */
    Stream<String> supertypes() {
        List<String> names = Stream.concat(found(IMPLEMENTS, code), found(EXTENDS, code))
                .flatMap(clause -> found(SIMPLE_NAME, clause.replaceAll("<.*?>", "")))
                .map(name -> "/" + name + ".java")
                .toList();
        return names.isEmpty()
                ? Stream.of()
                : references().filter(named -> names.stream().anyMatch(named::endsWith));
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }
}
