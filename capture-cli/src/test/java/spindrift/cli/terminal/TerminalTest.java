package spindrift.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.MachineException;

class TerminalTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aLogGetsALineEveryFewSecondsWithAnEstimateThatIgnoresTheSlowStart() {
        List<String> lines = new ArrayList<>();
        AtomicInteger seconds = new AtomicInteger();
        Progress progress = new Progress("Rendering", 8, false, lines::add, seconds::get);
        seconds.set(58);
        for (int frame = 0; frame < 8; frame++) {
            seconds.addAndGet(2);
            progress.advance();
        }
        assertThat(lines)
                .containsExactly(
                        "Rendering 0/8 frames",
                        "Rendering 1/8 frames",
                        "Rendering 4/8 frames, 0:08 left",
                        "Rendering 7/8 frames, 0:02 left",
                        "Rendering 8/8 frames");
    }

    @Test
    void aTerminalGetsABarThatIsClearedForTheResult() {
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), true);
        terminal.progress("Rendering", 1).advance();
        terminal.result(List.of("Done."), keys -> {});
        assertThat(err.toString())
                .contains("\rRendering [####")
                .doesNotContain("\n")
                .endsWith("\r\033[K");
        assertThat(out).hasToString("Done.\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStackTraceAppearsOnlyWhenVerbose(boolean verbose) {
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false);
        terminal.configure(false, verbose);
        assertThat(terminal.fail(new MachineException("The disk is full."))).isEqualTo(3);
        assertThat(err.toString()).startsWith("error: The disk is full.\n");
        assertThat(err.toString().contains("\tat ")).isEqualTo(verbose);
        assertThat(out).hasToString("");
    }
}
