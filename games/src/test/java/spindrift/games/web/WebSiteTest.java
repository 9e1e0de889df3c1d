package spindrift.games.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.games.take.Game;
import spindrift.games.take.GameFile;
import spindrift.games.take.Launch;

class WebSiteTest {
    private static final Map<String, String> FILES = Map.of(
            "index.html", "home",
            "lazy.js", "import('./a.js'); loader.import('b'); class C { import(data) { } }",
            ".mapped/0/my lib.js", "mapped",
            ".packages/phys/package.json",
                    "{\"main\": \"umd.js\", \"exports\": {\".\": {\"types\": \"a.d.ts\", \"import\": \"./dist/index.js\"}, \"./x/*\": \"./dist/*\"}}",
            ".packages/phys/umd.js", "umd",
            ".packages/phys/dist/index.js", "import { v } from 'maths/vec'; import './body'; export default v;",
            ".packages/phys/dist/body.js", "body");

    private final WebSite site = new WebSite(Game.of(
            "g",
            FILES.entrySet().stream()
                    .map(file -> GameFile.of(file.getKey(), file.getValue().getBytes(UTF_8)))
                    .toList(),
            new Launch.WebPage(
                    "",
                    false,
                    List.of(new Launch.AddressMapping("https://example.com/lib/", Optional.of(".mapped/0"))))));

    private static String textOf(Optional<WebSite.WebResource> resource) {
        return resource.map(found -> new String(found.bytes(), UTF_8)).orElse("nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            https://example.com/lib/my%20lib.js?v=2            | mapped
            https://example.com/lib/../../index.html           | nothing
            https://unpkg.com/phys@1.2                         | umd
            https://cdn.jsdelivr.net/npm/phys@1.2/umd.min.js   | umd
            https://esm.sh/phys@1.2                            | export * from "https://esm.sh/phys/dist/index.js";export { default } from "https://esm.sh/phys/dist/index.js";
            https://esm.sh/phys/dist/index.js                  | import { v } from 'https://esm.sh/maths/vec'; import './body'; export default v;
            https://cdn.jsdelivr.net/npm/phys/x/body/+esm      | export * from "https://esm.sh/phys/dist/body.js";
            https://unpkg.com/other                            | nothing
            """)
    void anOutsideAddressIsServedFromLocalFiles(String address, String expected) {
        assertThat(textOf(site.outside(address))).isEqualTo(expected);
    }

    @Test
    void aPackageThatIsMissingIsToldHowToInstall() {
        assertThat(site.refusalOf("https://esm.sh/@scope/other@2.1.0/a.js").orElseThrow())
                .contains("npm install @scope/other@2.1.0'");
    }

    @Test
    void onlyDynamicImportsAreRewritten() {
        assertThat(textOf(site.own("/lazy.js")))
                .isEqualTo(
                        "spindriftImport((a,b)=>import(a,b))('./a.js'); loader.import('b'); class C { import(data) { } }");
        assertThat(textOf(site.own("/"))).isEqualTo("home");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a", "/etc/a", "a/../../b", "a//b", ""})
    void aSavedFilmCannotNameAFileOutsideTheGame(String path) {
        assertThatThrownBy(() -> GameFile.of(path, new byte[0])).isInstanceOf(BadInputException.class);
    }
}
