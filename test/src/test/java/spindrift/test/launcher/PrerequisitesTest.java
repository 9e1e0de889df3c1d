package spindrift.test.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the check with a PATH that holds only stand-ins, so nothing is ever installed. */
@Tag("process")
class PrerequisitesTest {
    private static final String BARE_MACHINE = """
            mkdir bin
            printf '#!/bin/sh\\nexec %s "$@"\\n' "$(command -v env)" > bin/env
            cat > check <<END
            #!$BASH
            PATH=$PWD/bin
            source "$ROOT/scripts/prerequisites.sh"
            require maven glslang
            END
            chmod +x check bin/env
            """;
    private static final String DEBIAN = BARE_MACHINE + """
            cat > bin/apt-get <<END
            #!/bin/sh
            echo "apt-get \\$*"
            case "\\$*" in *install*) $(command -v cp) "$PWD/check" "$PWD/bin/mvn"; $(command -v cp) "$PWD/check" "$PWD/bin/glslangValidator" ;; esac
            END
            printf '#!/bin/sh\\n[ "$1" = env ] || shift\\nexec "$@"\\n' > bin/sudo
            touch bin/dpkg
            chmod +x bin/apt-get bin/sudo bin/dpkg
            """;

    private Shell shell;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @Test
    void onDebianWithNoTerminalItInstallsWhatIsMissing() throws IOException, InterruptedException {
        Shell.Result result = shell.run(DEBIAN + "./check");

        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .contains("missing: Maven; glslangValidator.")
                .containsPattern("install .* maven glslang-tools");
    }

    @ParameterizedTest
    @CsvSource({"y, 0, true", "n, 3, false"})
    void onATerminalItAsksFirst(String answer, int exitCode, boolean installed)
            throws IOException, InterruptedException {
        Shell.Result result =
                shell.run(DEBIAN + "echo " + answer + " | script --quiet --return --command ./check /dev/null");

        assertThat(result.out()).contains("Install them with apt-get now?");
        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(Files.exists(shell.folder().resolve("bin/mvn"))).isEqualTo(installed);
    }

    @Test
    void elsewhereItNamesThePackages() throws IOException, InterruptedException {
        Shell.Result result = shell.run(BARE_MACHINE + "./check");

        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).contains("on Fedora, install: maven glslang");
    }
}
