package spindrift.core.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;

/** The run-time dependencies that a module's {@code pom.xml} declares. */
record Pom(Document module, Document parent) {
    private static final String DEPENDENCIES = "/project/dependencies/dependency[not(scope='test')]";
    private static final String LIBRARIES = DEPENDENCIES + "[groupId!='spindrift']";
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{(.+?)}");

    static Pom read(Path folder) {
        return new Pom(parse(folder.resolve("pom.xml")), parse(folder.resolveSibling("pom.xml")));
    }

    /** Returns the project's own modules that this one depends on directly. */
    List<String> modules() {
        return texts(module, DEPENDENCIES + "[groupId='spindrift']/artifactId").toList();
    }

    /** Returns the coordinates of each library, and of each entry of the parent that may manage its version. */
    List<String> libraries() {
        Stream<String> managed = texts(module, LIBRARIES + "/groupId")
                .flatMap(group -> texts(
                        parent, "/project/dependencyManagement//dependency[starts-with('" + group + "', groupId)]"));
        return Stream.concat(texts(module, LIBRARIES), managed)
                .map(this::resolved)
                .toList();
    }

    private String resolved(String text) {
        return PROPERTY.matcher(text)
                .replaceAll(property -> Stream.of(module, parent)
                        .flatMap(pom -> texts(pom, "/project/properties/" + property.group(1)))
                        .map(value -> Matcher.quoteReplacement(resolved(value)))
                        .findFirst()
                        .orElse("$1"));
    }

    private static Stream<String> texts(Document pom, String path) {
        try {
            XPathNodes nodes =
                    XPathFactory.newDefaultInstance().newXPath().evaluateExpression(path, pom, XPathNodes.class);
            return StreamSupport.stream(nodes.spliterator(), false)
                    .map(node -> node.getTextContent().replaceAll("\\s", ""));
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }

    private static Document parse(Path file) {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile());
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("Cannot read " + file, e);
        }
    }
}
