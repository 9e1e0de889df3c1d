package spindrift.test.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code scripts/trials} in a small repository whose two trials only print their names. */
@Tag("process")
class TrialsScriptTest {
    private static final String REPOSITORY = """
            git init --quiet repository && cd repository
            mkdir -p .ci scripts sea land
            cp "$ROOT/scripts/trials" "$ROOT/scripts/prerequisites.sh" scripts
            printf 'first never sea\\n# A comment.\\nsecond never sea land\\n' > .ci/trials
            for name in first second; do
                printf '#!/bin/sh\\nprintf "%s "\\n[ ! -e ../broken ]\\n' $name > scripts/$name-test
                chmod +x scripts/$name-test
            done
            commit() { git add --all && git -c user.name=t -c user.email=t@localhost commit --quiet -m change; }
            trials() { scripts/trials "$@" && echo passed || echo failed; }
            touch sea/a land/a && commit
            """;

    @TempDir
    Path folder;

    private List<String> run(String commands) throws IOException, InterruptedException {
        return new Shell(folder).run(REPOSITORY + commands).out().lines().toList();
    }

    @Test
    void aTrialRunsOnlyWhenItsPathsHaveChangedSinceItPassed() throws IOException, InterruptedException {
        assertThat(run("""
                trials && commit
                git clone --quiet . ../clone && cd ../clone
                touch unrelated && commit && trials
                echo more > land/a && commit && trials
                echo >> scripts/first-test && commit && trials
                trials --all
                """))
                .containsExactly(
                        "first second passed", "passed", "second passed", "first passed", "first second passed");
    }

    @Test
    void neitherAFailureNorAnUncommittedEditIsRecorded() throws IOException, InterruptedException {
        assertThat(run("""
                touch ../broken && trials
                rm ../broken && touch land/new && trials
                trials
                rm land/new && trials
                trials
                """))
                .containsExactly("first failed", "first second passed", "second passed", "second passed", "passed");
    }

    @Test
    void aPathThatHasGoneIsAnError() throws IOException, InterruptedException {
        assertThat(run("git mv sea ocean && commit && trials")).containsExactly("failed");
    }
}
