package spindrift.test.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs Bash in a folder. Accented names are made there, since this JVM's own locale may not be able to. */
record Shell(Path folder) {
    record Result(int exitCode, String out, String err) {}

    /** {@code $ROOT} is the real checkout. */
    Result run(String commands) throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("commands.sh"), "set -eu\n" + commands);
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder("bash", script.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("ROOT", System.getProperty("spindrift.root"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the shell ends")
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
