package spindrift.core.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class TextFileTest {
    /** Only a first use can go wrong, so each trial loads the classes again. */
    @Test
    void threadsThatAreFirstToReadTextAllFindItsByteOrderMark() throws Exception {
        URL[] classPath = Stream.of(TextFile.class, IOUtils.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        ExecutorService threads = Executors.newFixedThreadPool(4);
        for (int trial = 0; trial < 25; trial++) {
            try (URLClassLoader loader = new URLClassLoader(classPath, null)) {
                Method decoded = loader.loadClass(TextFile.class.getName()).getMethod("decoded", InputStream.class);
                List<Callable<String>> readers = Stream.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")
                        .<Callable<String>>map(charset -> () -> IOUtils.toString(
                                (Reader) decoded.invoke(null, new ByteArrayInputStream("\uFEFFé".getBytes(charset)))))
                        .toList();
                for (Future<String> text : threads.invokeAll(readers)) {
                    assertThat(text.get()).as("trial %d", trial).isEqualTo("é");
                }
            }
        }
        threads.shutdown();
    }
}
