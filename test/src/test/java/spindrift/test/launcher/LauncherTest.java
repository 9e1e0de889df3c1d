package spindrift.test.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a small checkout whose stand-in Maven delivers a jar that points to the real program. */
@Tag("process")
class LauncherTest {
    private static final String CHECKOUT = """
            checkout="$PWD/my fïlms/spin drift"
            mkdir -p "$checkout"/{.mvn,capture-cli/src/main} bin
            cp -R "$ROOT/spindrift" "$ROOT/scripts" "$checkout"
            touch "$checkout"/{pom.xml,capture-cli/pom.xml,capture-cli/src/main/A.java} builds
            cat > bin/mvn <<END
            #!/bin/sh
            echo chatter
            echo >> "$PWD/builds"
            [ ! -e "$PWD/broken" ] || exit 1
            mkdir -p capture-cli/target/lib
            cp "$PWD/program.jar" capture-cli/target/capture-cli.jar
            END
            chmod +x bin/mvn
            ln -s "$checkout/spindrift" bin/spindrift
            PATH=$PWD/bin:$PATH
            trap 'rm -rf "$PWD/my fïlms"' EXIT
            """;

    private Shell shell;

    @BeforeEach
    void packProgram(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("program.jar")), manifest).close();
    }

    @Test
    void readsAccentedPathsThroughALinkUnderAnyLocale() throws IOException, InterruptedException {
        Shell.Result result = shell.run(CHECKOUT + """
                echo "println 'noise'; shot('île') { duration 1.s; camera { at 0, 9, 0 } }" > "my fïlms/côte.groovy"
                LC_ALL=C spindrift inspect "my fïlms/côte.groovy" --frames 0
                (cd "my fïlms" && LC_ALL=xx_XX.UTF-8 spindrift inspect côte.groovy --frames 0)
                spindrift inspect absent.groovy
                """);

        assertThat(result.out().lines()).as(result.err()).hasSize(2).allMatch(line -> line.matches("\\{.*\"île\".*}"));
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @Test
    void buildsOnceForEachChangeAndKeepsABuildThatIsInUse() throws IOException, InterruptedException {
        Shell.Result result = shell.run(CHECKOUT + """
                # Each build's class archive would take seconds to write, and the launcher runs without one.
                export JAVA_TOOL_OPTIONS=-Xshare:off
                count() { echo "$(wc -l < builds) built, $(ls -d "$checkout"/target/launcher/*/ | wc -l) kept"; }
                spindrift --version > first & first=$!
                spindrift --version > second
                wait $first
                cmp first second
                count
                touch -d 2001-01-01 "$checkout/capture-cli/src/main/A.java"
                flock --shared "$checkout"/target/launcher/*/ spindrift --version > /dev/null
                count
                rm "$checkout/capture-cli/src/main/A.java"
                spindrift --version > /dev/null
                count
                """);

        assertThat(result.out().lines())
                .as(result.err())
                .containsExactly("1 built, 1 kept", "2 built, 2 kept", "3 built, 1 kept");
    }

    @Test
    void theGlibcTunablesHaveNoEmptyEntryAndEndWithTheUsersOwn() throws IOException, InterruptedException {
        Shell.Result result = shell.run(CHECKOUT + """
                export JAVA_TOOL_OPTIONS=-Xshare:off
                for own in '' glibc.malloc.check=0; do
                    GLIBC_TUNABLES=$own bash -x bin/spindrift --version 2>&1 | sed -n 's/^+ GLIBC_TUNABLES=//p'
                done
                """);

        assertThat(result.out().lines())
                .as(result.err())
                .hasSize(2)
                .allMatch(line -> line.matches("[\\w.]+=\\d+(:[\\w.]+=\\d+)+"))
                .last()
                .asString()
                .endsWith(":glibc.malloc.check=0");
    }

    @Test
    void aFailedBuildIsExplainedOnStandardError() throws IOException, InterruptedException {
        Shell.Result result = shell.run(CHECKOUT + "touch broken\nspindrift --version");

        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("chatter", "the build failed");
    }
}
